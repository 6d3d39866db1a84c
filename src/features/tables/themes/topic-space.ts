import { LRUCache } from 'lru-cache';
import { itemAt } from '../../../base';
import type { Embedder } from '../../../models/embedder';
import TOPICS from './topics.json';
import { addTo, meanOf, unit, without } from './vectors';

const TOPIC_WORDS = Object.entries(TOPICS).map(([name, words]) => ({ name, words: words.split(', ') }));

/** The topic of what is said of the reviewed thing as a whole. */
export const OVERALL_TOPIC = 'Overall experience';

/** They judge, and are about nothing. What a text shares with them is left out of its vector. */
// prettier-ignore
const VERDICTS = [
  'It was great', 'It was terrible', 'I would recommend it', 'Never again', 'Very disappointing', 'We will be back',
  'Overall it was okay', 'Thank you', 'I love it', 'Not good', 'Excellent', 'It was a good experience',
  'It was a bad experience', 'I went there last week',
];

/** The vectors of some ways to speak of one thing. */
export interface Profile {
  readonly phrases: readonly Float32Array[];
  readonly centre: Float32Array;
}

export function profileOf(phrases: readonly Float32Array[]): Profile {
  return { phrases, centre: unit(meanOf(phrases)) };
}

/** Something that answers are often about, with the words that people use for it. */
export interface Topic extends Profile {
  readonly name: string;
  readonly words: readonly string[];
}

/** Gives texts vectors that say what they are about, and not what they think of it. */
export class TopicSpace {
  readonly topics: readonly Topic[];
  private readonly basis: Float32Array[] = [];
  /** What all topics have in common. */
  private readonly origin: Float32Array;
  private readonly known: LRUCache<string, Float32Array>;

  private constructor(
    private readonly embedder: Embedder,
    verdicts: readonly Float32Array[],
    topics: readonly (readonly Float32Array[])[],
    remembered: number,
  ) {
    for (const verdict of verdicts) this.basis.push(unit(without(verdict, this.basis)));
    this.origin = meanOf(topics.flat().map((vector) => unit(without(vector, this.basis))));
    this.topics = TOPIC_WORDS.map((topic, at) => ({
      ...topic,
      ...profileOf(itemAt(topics, at).map((vector) => this.placed(vector))),
    }));
    this.known = new LRUCache({ max: remembered });
  }

  /** It keeps the vectors of `remembered` texts, at 1.5 KB each. */
  static async of(embedder: Embedder, remembered: number, signal?: AbortSignal): Promise<TopicSpace> {
    const lists = [VERDICTS, ...TOPIC_WORDS.map(({ name, words }) => [...new Set([name.toLowerCase(), ...words])])];
    const vectors = await embedder.embed(lists.flat(), signal);
    const [verdicts = [], ...topics] = lists.map(({ length }) => vectors.splice(0, length));
    return new TopicSpace(embedder, verdicts, topics, remembered);
  }

  async vectorsOf(texts: readonly string[], signal?: AbortSignal): Promise<Float32Array[]> {
    const vectors = new Map(texts.map((text) => [text, this.known.get(text)]));
    const unknown = [...vectors].flatMap(([text, vector]) => (vector ? [] : [text]));
    const fresh = unknown.length > 0 ? await this.embedder.embed(unknown, signal) : [];
    unknown.forEach((text, at) => {
      vectors.set(text, this.placed(itemAt(fresh, at)));
      this.known.set(text, vectors.get(text));
    });
    return texts.flatMap((text) => vectors.get(text) ?? []);
  }

  private placed(vector: Float32Array): Float32Array {
    return unit(addTo(unit(without(vector, this.basis)), this.origin, -1));
  }
}
