/** Writes models/books/grip.json, by which a book's slack stretches are found: `npx tsx bench/training/fit-grip.ts DATA`. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { main } from '../../scripts/steps/programs';
import { itemAt, sumOf, type Span } from '../../src/base';
import type { ScorerProvider } from '../../src/emotion';
import { mapGripFeatures } from '../../src/features/book/findings/grip';
import { wordsIn } from '../../src/features/book/scored-book';
import { descend, Standard } from '../../src/features/learning/descent';
import { ModelProvider } from '../../src/models/provider';
import { ROOT } from '../data/files';
import { plantedChapters, ratedTexts } from '../data/pace';
import { shippedEngine } from '../engine';
import { scoredText } from '../scored-book';

/** For each rating. The step up from 0 matters most. */
const TARGETS = [0, 1.2, 2, 2.5];
/** A planted stretch counts as this many rated blocks, since few of those are small talk or recapitulation. */
const PLANT_WEIGHT = 3;
const MIN_WORDS = 80;
const PRIOR = 15;

interface Row {
  readonly features: Float32Array;
  readonly target: number;
  readonly weight: number;
}

/** The mean features of each passage's words. */
async function meansOf(models: ScorerProvider, source: string, passages: readonly Span[]) {
  const { book } = (await scoredText(models, source)).study;
  const all = mapGripFeatures(book, (features) => features.slice());
  return passages.map(({ start, end }) => {
    const own = book.sentences.flatMap((sentence, index) => {
      const features = all[index];
      return features && sentence.start >= start && sentence.start < end
        ? { features, words: wordsIn(book, [index]) }
        : [];
    });
    const total = sumOf(own, ({ words }) => words);
    if (total < MIN_WORDS) return undefined;
    return itemAt(own, 0).features.map(
      (_, at) => sumOf(own, ({ features, words }) => words * (features[at] ?? 0)) / total,
    );
  });
}

async function rowsOf(models: ScorerProvider, data: string): Promise<Row[]> {
  const rows: Row[] = [];
  for (const { source, blocks } of ratedTexts(data))
    (await meansOf(models, source, blocks)).forEach((features, at) => {
      if (features) rows.push({ features, target: itemAt(TARGETS, itemAt(blocks, at).grip), weight: 1 });
    });
  for (const { source, plant } of plantedChapters(data, 'train')) {
    const [features] = await meansOf(models, source, [plant]);
    if (features) rows.push({ features, target: 0, weight: PLANT_WEIGHT });
  }
  return rows;
}

/** Ridge regression. */
function fit(rows: readonly Row[]): number[] {
  const standard = new Standard(rows.map(({ features }) => features));
  const inputs = rows.map(({ features }) => standard.apply(features.slice()));
  const slopeOf = (value: number, row: number) => itemAt(rows, row).weight * (value - itemAt(rows, row).target);
  const weights = descend(inputs, slopeOf, { steps: 1000, rate: 0.01, penalty: PRIOR / rows.length }, 1);
  return standard.fold(weights).map((weight) => Number(weight.toPrecision(4)));
}

main(async () => {
  const engine = await shippedEngine();
  const models = new ModelProvider(engine);
  const weights = fit(await rowsOf(models, process.argv[2] ?? ''));
  writeFileSync(
    join(ROOT, 'models', 'books', 'grip.json'),
    `${JSON.stringify({ readerHash: engine.files.hash(), weights })}\n`,
  );
  await models.close();
});
