/**
 * Writes a writer's entry of models/beliefs/steering.json, from BigToM's development templates:
 * `npx tsx bench/training/choose-steering.ts DATA CACHE SIZE DIRECTION:HEADS:STRENGTH…`. It resumes.
 */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { main } from '../../scripts/steps/programs';
import { highest, itemAt, mean } from '../../src/base/lists';
import { steeringOf } from '../../src/features/beliefs/point-of-view';
import { BeliefProbes } from '../../src/features/beliefs/probe-files';
import { MODEL_SIZES } from '../../src/models/sizes';
import { templatesOf } from '../data/bigtom';
import { shippedEngine } from '../engine';
import { marginsWith } from '../eval/beliefs/answering';
import { CachedInspector } from '../eval/beliefs/cached-inspector';

const chanceOf = (margin: number) => 1 / (1 + Math.exp(-margin));

main(async () => {
  const [data = '', cache = '', asked, ...listed] = process.argv.slice(2);
  const size = MODEL_SIZES.find((each) => each === asked);
  if (!size || listed.length === 0) throw new Error('Give a data folder, a cache folder, a size and some choices.');
  const engine = await shippedEngine({ threads: 1 });
  const [generator, probes] = [new CachedInspector(engine, size, cache), new BeliefProbes(engine, size)];
  const marginsOf = marginsWith(generator);
  const choices = listed.map((each) => {
    const [direction = '', heads, strength] = each.split(':');
    return { direction, heads: Number(heads), strength: Number(strength) };
  });
  const steerings = choices.map((choice) => steeringOf(probes.tensors, choice, generator.architecture));
  const margins: number[][] = [];
  for (const template of templatesOf(data, 'forward_belief', 'dev'))
    margins.push(await marginsOf(steerings.flatMap((steering) => template.map((item) => ({ item, steering })))));

  const results = choices.map((choice, index) => {
    const pairs = margins.map((all) => all.slice(2 * index, 2 * index + 2));
    const share = (test: (pair: number[]) => boolean) => mean(pairs.map(test).map(Number));
    const [seen, missed] = [0, 1].map((side) => share((pair) => itemAt(pair, side) > 0));
    const both = share((pair) => Math.min(...pair) > 0);
    // Forty templates make a rough count, so it is averaged with the chance of drawing both right answers.
    const worth = (both + mean(pairs.map(([first = 0, second = 0]) => chanceOf(first) * chanceOf(second)))) / 2;
    return { choice, figures: { ...choice, seen, missed, both, worth } };
  });
  console.table(results.map(({ figures }) => figures));
  const steered = results.filter(({ choice }) => choice.strength > 0);
  const { choice } = itemAt(
    highest(steered, 1, ({ figures }) => figures.worth),
    0,
  );
  const path = join(probes.folder, 'steering.json');
  const others = existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as object) : {};
  writeFileSync(path, `${JSON.stringify({ ...others, [size]: choice }, undefined, 2)}\n`);
});
