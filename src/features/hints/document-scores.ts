import { setImmediate } from 'node:timers/promises';
import { itemAt } from '../../base';
import type { ProseDocument } from '../../documents/prose/prose-document';
import {
  departuresFrom,
  describeIntent,
  describeLost,
  describeUnknown,
  scopeOf,
  scoreIn,
  withContext,
  type Emotion,
  type Genre,
  type Intent,
  type Reference,
  type SentenceInContext,
} from '../../emotion';
import { Scoring, type SummarySource } from '../../emotion/scoring';
import type { Loaded } from './sentence-hints';
import type { Arc, Remark } from './types';

/** About a second's work, after which the editor is brought up to date. */
const SENTENCES_PER_TURN = 64;
const SENTENCES_BETWEEN_PAUSES = 250;
/** Enough to know a sentence by in a list. */
const OPENING = /^(.{40}\S{0,20}).+/su;

/** A whole document's scores at one version, filled in a turn at a time and behind all other work. */
export class DocumentScores {
  private constructor(
    readonly sentences: readonly SentenceInContext[],
    public scoring: Scoring,
    readonly reference: Reference,
  ) {}

  /** `checkCurrent` throws once the document has changed. */
  static async of(
    document: ProseDocument,
    { scorer, cache, models, reference }: Loaded,
    checkCurrent: () => unknown,
  ): Promise<DocumentScores> {
    const sentences: SentenceInContext[] = [];
    for (const sentence of withContext(document.sentences())) {
      if (sentences.push(sentence) % SENTENCES_BETWEEN_PAUSES > 0) continue;
      await setImmediate();
      checkCurrent();
    }
    const read: SummarySource['read'] = (passages, _, signal) => scorer.withBands(passages, 'background', signal);
    return new DocumentScores(sentences, new Scoring({ cache, models, read }, sentences), reference);
  }

  /** From now on it has these emotions too. */
  include(emotions: readonly Emotion[]): Scoring {
    return (this.scoring = this.scoring.including(emotions));
  }

  async arc(emotion: Emotion, signal?: AbortSignal): Promise<Arc> {
    const [{ sentences }, scoring] = [this, this.include([emotion])];
    await this.advance(signal);
    return {
      emotion,
      waiting: scoring.waiting,
      starts: sentences.map(({ start }) => start),
      ends: sentences.map(({ end }) => end),
      scores: scoring.summaries.map((summary) => (summary ? scoreIn(summary, emotion) : null)),
    };
  }

  /** Scores more of the document for a moment. */
  async advance(signal?: AbortSignal): Promise<void> {
    await this.scoring.advance(SENTENCES_PER_TURN, signal);
  }

  async departures(
    intents: readonly Intent[],
    genre: Genre,
    signal?: AbortSignal,
  ): Promise<{ remarks: Remark[]; waiting: number }> {
    const [{ reference }, scoring] = [this, this.include(intents.map(({ emotion }) => emotion))];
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
      return departuresFrom(intent, scope, (index) => scoring.summaries[index], { reference, genre }).map(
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
