/**
 * Reads the training and development stories with a writer, for recipe.beliefs:
 * `npx tsx bench/training/dump-beliefs.ts DATA CACHE SIZE`. It resumes.
 */
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { main } from '../../scripts/steps/programs';
import { itemAt } from '../../src/base/lists';
import { cuesOf } from '../../src/features/beliefs/cues';
import { inquiriesOf, QUESTIONS_VERSION, sorted } from '../../src/features/beliefs/questions';
import type { Inquiry } from '../../src/models/generator';
import { MODEL_SIZES } from '../../src/models/sizes';
import { checksumOf } from '../../src/models/trained-files';
import { probeRowsOf } from '../data/bigtom';
import { labelledScenes, sceneOf } from '../data/scenes';
import { shippedEngine } from '../engine';
import { CachedInspector } from '../eval/beliefs/cached-inspector';
import { paperInquiry } from '../eval/beliefs/paper';

/** Where the heads of each question lie. */
async function placesOf(generator: CachedInspector, inquiries: readonly Inquiry[]) {
  await generator.inspect()(inquiries);
  return inquiries.map((inquiry) => inquiry.questions.map((_, row) => ({ file: generator.pathOf(inquiry), row })));
}

async function dump(generator: CachedInspector, data: string, split: 'train' | 'dev') {
  const paper = [];
  for (const rows of probeRowsOf(data, split)) {
    const places = await placesOf(
      generator,
      rows.map((row) => paperInquiry(generator.vocabulary, row)),
    );
    paper.push(...rows.map(({ oracle, protagonist }, at) => ({ oracle, protagonist, place: places[at]?.[0] })));
  }
  const scenes = [];
  for (const labelled of labelledScenes(split)) {
    const scene = sceneOf(labelled);
    const places = await placesOf(generator, inquiriesOf(scene, generator.vocabulary, generator.size).flat());
    scenes.push(
      cuesOf(scene).map((cues, at) => ({
        ...itemAt(labelled.sentences, at),
        cues,
        places: sorted(places.slice(2 * at, 2 * at + 2)),
      })),
    );
  }
  return { paper, scenes };
}

main(async () => {
  const [data = '', cache = '', asked] = process.argv.slice(2);
  const size = MODEL_SIZES.find((each) => each === asked);
  if (!size) throw new Error(`Give a data folder, a cache folder and one of ${MODEL_SIZES.join(', ')}.`);
  const engine = await shippedEngine();
  await engine.store.fetch(size);
  const generator = new CachedInspector(engine, size, resolve(cache));
  const { layers, heads } = generator.architecture;
  const backbone = checksumOf(engine.store.describe(size), 'model.safetensors');
  const [train, dev] = [await dump(generator, data, 'train'), await dump(generator, data, 'dev')];
  const record = { backbone, questions: String(QUESTIONS_VERSION) };
  writeFileSync(join(cache, `beliefs-${size}.json`), JSON.stringify({ layers, heads, record, train, dev }));
});
