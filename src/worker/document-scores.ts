import { setImmediate } from 'node:timers/promises';
import { feelingOf } from '../analysis/feelings';
import { departuresFrom, describeLost, describeUnknown, scopeOf } from '../analysis/intents';
import { scoreIn } from '../core/digest';
import type { Emotion } from '../core/emotions';
import { itemAt } from '../core/lists';
import { describeIntent, type Intent } from '../core/project';
import type { Genre, Reference } from '../core/reference';
import type { Sentence } from '../core/sentence';
import { Scoring } from '../engine/scoring';
import type { Arc } from '../protocol/webview';
import type { Feelings, Remark } from '../protocol/workers';
import type { ProseDocument } from '../text/prose-document';
import type { Loaded } from './sentence-hints';

/** About a second's work, after which the editor is brought up to date. */
const SENTENCES_PER_TURN = 64;
const SENTENCES_BETWEEN_PAUSES = 250;
/** Enough to know a sentence by in a list. */
const OPENING = /^(.{40}\S{0,20}).+/su;

/** A whole document's scores at one version, filled in a turn at a time and behind all other work. */
export class DocumentScores {
  private constructor(
    readonly sentences: readonly Sentence[],
    readonly scoring: Scoring,
    private readonly reference: Reference,
  ) {}

  /** Undefined if the document changes meanwhile. */
  static async of(
    document: ProseDocument,
    { reader, cache, reference }: Loaded,
    isCurrent: () => boolean,
  ): Promise<DocumentScores | undefined> {
    const sentences: Sentence[] = [];
    for (const sentence of document.sentences()) {
      if (sentences.push(sentence) % SENTENCES_BETWEEN_PAUSES > 0) continue;
      await setImmediate();
      if (!isCurrent()) return undefined;
    }
    const read = async (texts: readonly string[], signal?: AbortSignal) => {
      const readings = await reader.withBands(texts, 'background', signal);
      return texts.map((text) => readings.get(text) ?? {});
    };
    return new DocumentScores(sentences, new Scoring({ cache, read, emotions: reader.emotions }, sentences), reference);
  }

  async arc(emotion: Emotion, signal?: AbortSignal): Promise<Arc> {
    const { sentences, scoring } = this;
    await scoring.advance(SENTENCES_PER_TURN, signal);
    return {
      emotion,
      waiting: scoring.waiting,
      starts: sentences.map(({ start }) => start),
      ends: sentences.map(({ end }) => end),
      scores: scoring.digests.map((digest) => (digest ? scoreIn(digest, emotion) : null)),
    };
  }

  async feelings(signal?: AbortSignal): Promise<Feelings> {
    const { sentences, scoring } = this;
    await scoring.advance(SENTENCES_PER_TURN, signal);
    const placed = sentences.flatMap(({ start, end }, index) => {
      const digest = scoring.digests[index];
      const feeling = digest && feelingOf((emotion) => scoreIn(digest, emotion));
      return feeling ? { start, end, ...feeling } : [];
    });
    return { placed, total: sentences.length, waiting: scoring.waiting };
  }

  async departures(
    intents: readonly Intent[],
    genre: Genre,
    signal?: AbortSignal,
  ): Promise<{ remarks: Remark[]; waiting: number }> {
    const { scoring, reference } = this;
    const indices = [...this.sentences.keys()].filter((index) => this.sentences[index]?.kind !== 'heading');
    const prose = indices.map((index) => itemAt(this.sentences, index));
    const scopes = intents.map((intent) => scopeOf(intent, prose)?.map((at) => itemAt(indices, at)));
    const wanted = [...new Set(scopes.flatMap((scope) => scope ?? []))];
    await scoring.score(scoring.waitingAmong(wanted).slice(0, SENTENCES_PER_TURN), signal);
    const remarks = intents.flatMap((intent, at): Remark[] => {
      const scope = scopes[at];
      const unknown = describeUnknown(intent, reference);
      if (unknown) return [{ start: 0, end: 0, message: unknown }];
      if (!scope) return intent.file === undefined ? [] : [{ start: 0, end: 0, message: describeLost(intent) }];
      return departuresFrom(intent, scope, (index) => scoring.digests[index], { reference, genre }).map(
        ({ index, rank }) => {
          const { start, end, text } = itemAt(this.sentences, index);
          const opening = text.replace(OPENING, '$1…');
          return {
            start,
            end,
            message: `${opening} (${rank} of ${genre}; the intent is ${describeIntent(intent)})`,
          };
        },
      );
    });
    return { remarks, waiting: scoring.waitingAmong(wanted).length };
  }
}
