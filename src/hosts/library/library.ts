import * as v from 'valibot';
import { grouped, InputError, MAX_DOCUMENT_LENGTH } from '../../base';
import { PriorityQueue } from '../../base/priority-queue';
import { TEXT_FORMATS } from '../../documents/kinds';
import { readProse } from '../../documents/prose/prose';
import { MAX_ROW_LENGTH } from '../../documents/table/rows';
import { DEFAULT_EMOTIONS, scoresOf, type Provenance, type ReadOptions, type Scorer } from '../../emotion';
import { withContext } from '../../emotion/passage';
import { readInOrder } from '../../emotion/read-in-order';
import { refitLearned } from '../../features/learning/service';
import { propose } from '../../features/rewrite/service';
import {
  DEFAULT_ALPHA,
  DEFAULT_COUNT,
  isAlpha,
  MAX_CANDIDATES,
  type ProposalRequest,
} from '../../features/rewrite/types';
import { scoreTexts } from '../../features/tables/service';
import type { ModelProvider } from '../../models/provider';
import { MODEL_SIZES } from '../../models/sizes';
import { prefixesOf } from '../../presentation/export/prefixes';
import type { Scored, ScoredSentence, Undertone, Versions } from './api';

const textOf = (max: number) => {
  const message = `A text must be a string of at most ${grouped(max)} characters.`;
  return v.pipe(v.string(message), v.maxLength(max, message));
};
const oneOf = <const Choice extends string>(name: string, choices: readonly Choice[]) =>
  v.picklist(choices, `"${name}" must be one of ${choices.join(', ')}.`);
const numberWhere = (holds: (value: number) => boolean, message: string) =>
  v.pipe(v.number(message), v.check(holds, message));

const NO_OBJECT = 'The options must be an object.';
const NO_NAMES = '"emotions" must be a list of names.';
const SIGNAL = v.optional(
  v.custom<AbortSignal>((signal) => 'aborted' in Object(signal), '"signal" must be an AbortSignal.'),
);
const SCORE_OPTIONS = v.object(
  {
    emotions: v.optional(v.pipe(v.array(v.unknown(), NO_NAMES), v.nonEmpty(NO_NAMES)), [...DEFAULT_EMOTIONS]),
    format: v.optional(oneOf('format', TEXT_FORMATS)),
    prefixes: v.optional(v.pipe(v.unknown(), v.transform(Boolean))),
    signal: SIGNAL,
  },
  NO_OBJECT,
);
const WRITING_OPTIONS = v.object(
  {
    emotion: v.optional(v.unknown()),
    tail: v.optional(oneOf('tail', ['upper', 'lower']), 'upper'),
    alpha: v.optional(numberWhere(isAlpha, '"alpha" must be above 0 and at most 1.'), DEFAULT_ALPHA),
    count: v.optional(
      numberWhere(
        (count) => Number.isInteger(count) && count >= 1 && count <= MAX_CANDIDATES,
        `"count" must be a whole number from 1 to ${MAX_CANDIDATES}.`,
      ),
      DEFAULT_COUNT,
    ),
    seed: v.optional(numberWhere(Number.isInteger, '"seed" must be a whole number.'), 0),
    writer: v.nullish(oneOf('writer', MODEL_SIZES)),
    signal: SIGNAL,
  },
  NO_OBJECT,
);

/** A caller's arguments have not been through the type checker. */
function check<Schema extends v.GenericSchema>(schema: Schema, given: unknown): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, given, { abortEarly: true });
  if (!success) throw new InputError(issues[0].message);
  return output;
}

/** The public API. */
export class Library implements Undertone {
  private readonly turns = new PriorityQueue();

  constructor(private readonly models: ModelProvider) {}

  async analyze(text: string, options: unknown = {}): Promise<ScoredSentence[]> {
    check(textOf(MAX_DOCUMENT_LENGTH), text);
    const asked = this.readOptionsOf(options);
    return this.turns.run('cursor', asked.signal, async () => {
      const scorer = await this.scorerFor(asked);
      const results: ScoredSentence[] = [];
      for await (const chunk of readInOrder(
        scorer,
        withContext(readProse(text, asked.format ?? 'text')),
        (each) => [each],
        asked,
      ))
        for (const { item: sentence, read } of chunk) {
          const { start, end, finished, speaker, skipped } = sentence;
          const reading = read[0]?.reading;
          const scores = reading ? scoresOf(reading) : null;
          const prefixes = asked.prefixes ? prefixesOf({ sentence, reading }) : undefined;
          results.push({ start, end, text: sentence.text, finished, speaker, scores, skipped, prefixes });
        }
      return results;
    });
  }

  async score(given: readonly string[], options: unknown = {}): Promise<Scored[]> {
    const texts = check(v.array(textOf(MAX_ROW_LENGTH), 'The texts must be a list.'), given);
    const asked = this.readOptionsOf(options);
    return this.turns.run('cursor', asked.signal, async () => scoreTexts(await this.scorerFor(asked), texts, asked));
  }

  rewrite(text: string, options: unknown): Promise<Versions> {
    return this.write('rewrite', text, options);
  }

  complete(opening: string, options: unknown): Promise<Versions> {
    return this.write('complete', opening, options);
  }

  provenance(): Promise<Provenance> {
    return Promise.resolve().then(() => this.models.provenance());
  }

  close(): Promise<void> {
    return this.turns.run('cursor', undefined, () => this.models.close());
  }

  private async scorerFor({ emotions, signal }: ReadOptions): Promise<Scorer> {
    await refitLearned(this.models, emotions, { signal });
    return this.models.openScorer({ signal });
  }

  private readOptionsOf(given: unknown) {
    const { emotions, ...options } = check(SCORE_OPTIONS, given);
    return { ...options, emotions: [...new Set(emotions.map((name) => this.models.engine.catalog.named(name)))] };
  }

  private async write(kind: ProposalRequest['kind'], text: string, given: unknown = {}): Promise<Versions> {
    const { catalog, store } = this.models.engine;
    const { signal, writer: asked, emotion, ...rest } = check(WRITING_OPTIONS, given);
    const request = {
      kind,
      target: { ...rest, emotion: catalog.named(emotion) },
      source: check(textOf(MAX_ROW_LENGTH), text),
    };
    return this.turns.run('cursor', signal, async () => {
      await refitLearned(this.models, [request.target.emotion], { signal });
      const writer = asked ?? (await store.largestInstalled());
      return { ...(await propose(this.models, { ...request, writer }, { signal })), writer };
    });
  }
}
