/** Writes models/probing from EmpatheticDialogues: `npx tsx bench/training/probing.ts DATA [SIZE…]`. It resumes. */
import { writeFileSync } from 'node:fs';
import { main } from '../../scripts/steps/programs';
import { groupBy } from '../../src/base/lists';
import { familyOfLabel } from '../../src/features/hierarchy/scenarios';
import { growTree } from '../../src/features/hierarchy/service';
import { CliModels, WITH_PROGRESS } from '../../src/hosts/cli/models';
import { MODEL_SIZES } from '../../src/models/sizes';
import { csvLine } from '../../src/presentation/export/lines';
import { sample } from '../data/corpora';
import { situations, type Situation } from '../data/situations';
import { shippedEngine } from '../engine';

const FOR_TREES_OF_EACH_EMOTION = 63;
const SCENARIOS_OF_EACH_FAMILY = 20;
/** As many letters of its label tell that a situation names its own emotion. */
const STEM = 4;

/** Each text once, and only whole sentences of a length. */
function usable(data: string, fewestWords: number, mostWords: number): Situation[] {
  const tidy = situations(data).map((each) => ({ ...each, text: each.text.replace(/\s+/g, ' ').trim() }));
  return [...groupBy(tidy, ({ text }) => text).values()]
    .flatMap((same) => same.slice(0, 1))
    .filter(({ text }) => /^[A-Z].*[.!]$/.test(text))
    .filter(({ text }) => text.split(' ').length >= fewestWords && text.split(' ').length <= mostWords);
}

function evenly(all: readonly Situation[], kindOf: (each: Situation) => unknown, count: number): Situation[] {
  return sample(
    [...groupBy(all, kindOf).values()].flatMap((own) => sample(own, count)),
    Infinity,
  );
}

main(async () => {
  const [data = '', ...asked] = process.argv.slice(2);
  const engine = await shippedEngine();
  const labelled = usable(data, 15, 40).filter(
    ({ text, emotion }) => familyOfLabel(emotion) && !text.toLowerCase().includes(emotion.slice(0, STEM)),
  );
  const scenarios = evenly(labelled, ({ emotion }) => familyOfLabel(emotion), SCENARIOS_OF_EACH_FAMILY);
  writeFileSync(
    engine.shippedPath('probing', 'scenarios.csv'),
    [['text', 'label'], ...scenarios.map(({ text, emotion }) => [text, emotion])].map(csvLine).join(''),
  );

  const texts = evenly(usable(data, 6, 20), ({ emotion }) => emotion, FOR_TREES_OF_EACH_EMOTION).map(
    ({ text }) => text,
  );
  const models = new CliModels({}, engine);
  const corpus = { texts, source: 'situations from EmpatheticDialogues', seed: 0 };
  for (const writer of MODEL_SIZES.filter((size) => asked.length === 0 || asked.includes(size))) {
    const tree = await growTree(models, writer, corpus, WITH_PROGRESS);
    writeFileSync(
      engine.shippedPath('probing', `tree-${writer}.json`),
      `${JSON.stringify(tree).replaceAll('{"child"', '\n{"child"')}\n`,
    );
  }
});
