import { InputError } from '../../base/errors';
import { MAX_DOCUMENT_LENGTH, TEXT_FORMATS } from '../../documents/kinds';
import { readProse } from '../../documents/prose/prose';
import { LanguagePoll } from '../../documents/table/answers';
import { MAX_ROW_LENGTH } from '../../documents/table/rows';
import { DEFAULT_EMOTIONS } from '../../emotion/emotions';
import { readInOrder } from '../../emotion/read-in-order';
import type { Provenance } from '../../emotion/scorer';
import { scoresOf } from '../../emotion/trajectory';
import { complete } from '../../features/rewrite/complete';
import { checkPassage, passageOf } from '../../features/rewrite/passage';
import { rewrite } from '../../features/rewrite/rewrite';
import { DEFAULT_ALPHA, DEFAULT_COUNT, MAX_CANDIDATES } from '../../features/rewrite/types';
import { scoreRows } from '../../features/tables/score-rows';
import type { Engine } from '../../models/engine';
import { fetching } from '../../models/fetching';
import { LoadedModels } from '../../models/loaded-models';
import { MODEL_SIZES, SCORER_SIZE } from '../../models/sizes';
import { prefixesOf } from '../../presentation/export/prefixes';
import type { LibraryOptions, Scored, ScoredSentence, ScoreOptions, Undertone, Versions, WritingOptions } from './api';

/** A caller's arguments have not been through the type checker. */
function demand(holds: boolean, what: string): void {
  if (!holds) throw new InputError(what);
}

function checkText(text: unknown, longest: number): void {
  demand(
    typeof text === 'string' && text.length <= longest,
    `A text must be a string of at most ${longest.toLocaleString('en')} characters.`,
  );
}

function readOptionsOf({ emotions = DEFAULT_EMOTIONS, format = 'text', signal }: ScoreOptions, { catalog }: Engine) {
  demand(typeof emotions === 'object' && emotions.length > 0, '"emotions" must be a list of names.');
  demand(TEXT_FORMATS.includes(format), `"format" must be one of ${TEXT_FORMATS.join(', ')}.`);
  return { emotions: [...new Set(emotions.map((name) => catalog.named(name)))], format, signal };
}

/** The public API, over an engine. */
export class Library implements Undertone {
  private readonly models: LoadedModels;
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly engine: Engine,
    options: LibraryOptions,
  ) {
    this.models = new LoadedModels({
      openScorer: () => fetching(engine, SCORER_SIZE, options, (job) => engine.openScorer(job)),
      openGenerator: (size) => fetching(engine, size, options, (job) => engine.openGenerator(size, job)),
    });
  }

  analyze(text: string, options: ScoreOptions & { prefixes?: boolean } = {}): Promise<ScoredSentence[]> {
    return this.inTurn(async () => {
      checkText(text, MAX_DOCUMENT_LENGTH);
      const asked = { ...readOptionsOf(options, this.engine), prefixes: options.prefixes };
      const results: ScoredSentence[] = [];
      for await (const chunk of readInOrder(
        await this.models.scorer(),
        readProse(text, asked.format),
        (each) => [each],
        asked,
      ))
        for (const { item: sentence, read } of chunk) {
          const { start, end, finished, speaker, skipped } = sentence;
          const reading = read[0]?.reading;
          const prefixes = asked.prefixes ? prefixesOf({ sentence, reading }) : undefined;
          results.push({
            start,
            end,
            text: sentence.text,
            finished,
            speaker,
            scores: reading ? scoresOf(reading) : null,
            skipped,
            prefixes,
          });
        }
      return results;
    });
  }

  score(texts: readonly string[], options: ScoreOptions = {}): Promise<Scored[]> {
    return this.inTurn(async () => {
      demand(Array.isArray(texts), 'The texts must be a list.');
      const asked = readOptionsOf(options, this.engine);
      const poll = new LanguagePoll();
      for (const text of texts) {
        checkText(text, MAX_ROW_LENGTH);
        poll.add(text);
      }
      const results: Scored[] = [];
      for await (const chunk of scoreRows(await this.models.scorer(), texts, {
        ...asked,
        textOf: String,
        language: poll.language,
      }))
        results.push(...chunk.map(({ scores, skipped }) => ({ scores, skipped })));
      return results;
    });
  }

  rewrite(text: string, options: WritingOptions): Promise<Versions> {
    return this.inTurn(() => this.write(rewrite, text, options));
  }

  complete(opening: string, options: WritingOptions): Promise<Versions> {
    return this.inTurn(() => this.write(complete, opening, options));
  }

  provenance(): Promise<Provenance> {
    return Promise.resolve(this.engine.provenance());
  }

  close(): Promise<void> {
    return this.inTurn(() => this.models.close());
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.last.then(work);
    this.last = result.catch(() => undefined);
    return result;
  }

  private async write(
    method: typeof complete | typeof rewrite,
    text: string,
    options: Partial<WritingOptions> = {},
  ): Promise<Versions> {
    const { tail = 'upper', alpha = DEFAULT_ALPHA, count = DEFAULT_COUNT, seed = 0, signal } = options;
    const target = { emotion: this.engine.catalog.named(options.emotion), tail, alpha, count, seed };
    const size = options.writer ?? (await this.engine.store.largestInstalled());
    checkText(text, MAX_ROW_LENGTH);
    demand(['upper', 'lower'].includes(tail), '"tail" must be upper or lower.');
    demand(alpha > 0 && alpha <= 1, '"alpha" must be above 0 and at most 1.');
    demand(
      Number.isInteger(count) && count >= 1 && count <= MAX_CANDIDATES,
      `"count" must be a whole number from 1 to ${String(MAX_CANDIDATES)}.`,
    );
    demand(Number.isInteger(seed), '"seed" must be a whole number.');
    demand(MODEL_SIZES.includes(size), `"writer" must be one of ${MODEL_SIZES.join(', ')}.`);
    const passage = passageOf(text, 'markdown');
    checkPassage(passage);
    const models = await this.models.both(size);
    return { ...(await method(models, passage, target, {}, { signal })), writer: size };
  }
}
