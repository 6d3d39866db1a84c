/** Zhu, Zhang and Wang's intervention: a push, at the heads that tell beliefs best, toward what a character believes. */
import {
  capitalised,
  drawIndex,
  endOf,
  itemAt,
  lastOf,
  seededRandom,
  type Random,
  type StreamingJob,
} from '../../base';
import { likelyTokens } from '../../models/decoding/likely-tokens';
import { completionRules } from '../../models/decoding/token-rules';
import type { DecodingSession, Steering, TextGenerator, Vocabulary } from '../../models/generator';
import type { Architecture } from '../../models/graph';
import { HEAD_SIZE, type Tensors } from './probes';
import type { ContinuationRequest, Continuations } from './types';

export interface SteeringChoice {
  readonly direction: string;
  /** How many, from the best. */
  readonly heads: number;
  /** In standard deviations of each head's output along its direction. */
  readonly strength: number;
}

const CONTEXT_CHARACTERS = 1600;
const SENTENCES = 2;
/** Narrower than a completion's, so that the two texts part by the steering more than by chance. */
const RIVALS = { most: 4, mass: 0.7 };

export function steeringOf(tensors: Tensors, choice: SteeringChoice, { layers, width }: Architecture): Steering {
  const shifts = tensors(`steering.${choice.direction}.shifts`).map((value) => value * choice.strength);
  const steering = new Float32Array(layers * width);
  tensors(`steering.${choice.direction}.heads`)
    .subarray(0, choice.heads)
    .forEach((head, rank) => steering.set(shifts.subarray(rank * HEAD_SIZE, (rank + 1) * HEAD_SIZE), head * HEAD_SIZE));
  return steering;
}

/** Two sentences that begin with the character, with and without the steering, from the same seed. */
export async function continueAs(
  generator: TextGenerator,
  steering: Steering,
  { sentences, character, seed }: Omit<ContinuationRequest, 'writer'>,
  { signal, onProgress, onPartial }: StreamingJob<Continuations> = {},
): Promise<Continuations> {
  const { vocabulary } = generator;
  const opening = capitalised(character);
  const given = `${endOf(sentences.join(' '), CONTEXT_CHARACTERS)} ${opening}`;
  const report = (done: number) => onProgress?.({ activity: 'Continuing the scene', done, total: 3, unit: 'steps' });
  report(0);
  const plain = await generator.begin('continue', vocabulary.encode(given), signal);
  const sessions = { steered: plain.branch([], steering), unsteered: plain };
  const texts = { steered: '', unsteered: '' };
  for (const [done, kind] of (['steered', 'unsteered'] as const).entries()) {
    report(done + 1);
    for await (const text of written(sessions[kind], vocabulary, { opening, given }, seededRandom(seed))) {
      texts[kind] = text;
      onPartial?.({ ...texts });
    }
  }
  return texts;
}

async function* written(
  session: DecodingSession,
  vocabulary: Vocabulary,
  { opening, given }: { opening: string; given: string },
  random: Random,
): AsyncGenerator<string> {
  const tokens: number[] = [];
  for (let sentence = 0; sentence < SENTENCES; sentence++) {
    const [start, rules] = [tokens.length, completionRules(opening + vocabulary.decode(tokens), vocabulary, given)];
    for (let text = ''; !rules.isComplete(text); text = vocabulary.decode(tokens.slice(start))) {
      const next = lastOf(itemAt(await session.read([tokens]), 0));
      const rivals = likelyTokens(next, { ...rules.shortlist(text, tokens.slice(start)), ...RIVALS });
      if (rivals.length === 0 || tokens.length - start >= rules.maxTokens) {
        yield `${opening}${vocabulary.decode(tokens)}…`;
        return;
      }
      const chances = rivals.map(({ probability }) => probability);
      tokens.push(itemAt(rivals, drawIndex(chances, random)).token);
      yield opening + vocabulary.decode(tokens);
    }
  }
}
