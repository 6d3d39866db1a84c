/** The results of `validate check`, which a summary of the same answers cites. Of the texts, only short hashes are kept. */
import { mkdir, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import { groupBy, highest, singleSpaced } from '../../base';
import type { Emotion, Provenance } from '../../emotion';
import { hashOfJson } from './disk';
import { PRIVATE } from './learned-emotions';
import { replaceFile } from './replace-file';

const HASH_LENGTH = 10;
/** Of a sample's texts. A spreadsheet may have altered a few while they were coded. */
const MIN_FOUND = 0.9;

/** JSON has null for NaN. */
const FIGURE = v.fallback(v.number(), NaN);
const ESTIMATE = { value: FIGURE, low: FIGURE, high: FIGURE };
const AGREEMENT = v.object({
  emotion: v.string(),
  measure: v.picklist(['spearman', 'auc']),
  rows: v.number(),
  ...ESTIMATE,
  baseline: v.object(ESTIMATE),
});
const VALIDATION = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ scorer: v.string(), texts: v.array(v.string()), agreement: AGREEMENT }),
);

type Agreement = v.InferOutput<typeof AGREEMENT>;

const hashOfText = (text: string) => hashOfJson(singleSpaced(text)).slice(0, HASH_LENGTH);

function scorerOf({ readerHash, context, learned = '' }: Provenance, emotion: Emotion): string {
  return [readerHash, context, learned.split(' ').find((each) => each.startsWith(`${emotion}:`)) ?? emotion].join(' ');
}

export class Validations {
  private readonly folder: string;

  constructor(dataFolder: string) {
    this.folder = join(dataFolder, 'validations');
  }

  /** It replaces an earlier result for the same texts, emotion and scorer. */
  async save(agreement: Agreement, sample: readonly string[], provenance: Provenance): Promise<void> {
    const key = { scorer: scorerOf(provenance, agreement.emotion), texts: [...new Set(sample.map(hashOfText))].sort() };
    await mkdir(this.folder, { recursive: true });
    await replaceFile(join(this.folder, `${hashOfJson(key)}.json`), JSON.stringify({ ...key, agreement }), PRIVATE);
  }

  /** For each emotion, the result of the largest sample that was drawn from `answers` and scored in the same way. */
  async find(
    answers: AsyncIterable<{ text: string }>,
    emotions: readonly Emotion[],
    provenance: Provenance,
  ): Promise<Agreement[]> {
    const saved = (await this.readAll()).filter(
      ({ scorer, agreement: { emotion } }) => emotions.includes(emotion) && scorer === scorerOf(provenance, emotion),
    );
    if (saved.length === 0) return [];
    const missing = new Set(saved.flatMap(({ texts }) => texts));
    for await (const { text } of answers) missing.delete(hashOfText(text));
    const own = saved
      .filter(({ texts }) => texts.filter((hash) => !missing.has(hash)).length >= MIN_FOUND * texts.length)
      .map(({ agreement }) => agreement);
    return [...groupBy(own, ({ emotion }) => emotion).values()].flatMap((same) => highest(same, 1, ({ rows }) => rows));
  }

  /** A summary does not fail for want of one that cannot be read. */
  private async readAll() {
    const all = [];
    for (const name of (await readdir(this.folder).catch(() => [])).sort()) {
      const { success, output } = v.safeParse(
        VALIDATION,
        await readFile(join(this.folder, name), 'utf8').catch(() => ''),
      );
      if (success) all.push(output);
    }
    return all;
  }
}
