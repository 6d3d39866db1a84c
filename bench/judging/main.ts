/** Has rewrites written, hides whose they are for a judge, and takes the verdicts in. bench/data/rewrites/README.md has the steps. */
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Argument, Command, Option } from 'commander';
import { main } from '../../scripts/steps/programs';
import { InputError } from '../../src/base/errors';
import { describeDirection } from '../../src/features/rewrite/types';
import { readLines, ROOT } from '../data/files';
import {
  judgedInputs,
  keyOf,
  outputs,
  ratedRewrites,
  saveOutputs,
  saveVerdicts,
  verdicts,
  type Judged,
  type Output,
} from '../data/rewrites';
import { shippedEngine } from '../engine';
import { writeFormatted } from '../eval/results';
import { fitRanker } from './fit-ranker';
import { drafterOf, LOCAL_SYSTEMS, outputsOf, withAdverb, type LocalSystem } from './systems';

/** The writers and the ranker learn from all but the test lists, so those go deeper than a user looks. */
const COUNTS = { train: 6, dev: 10, test: 3 };

interface Options {
  readonly split: Judged | 'rated';
}

async function write(system: LocalSystem | 'adverb', split: Judged, first: number): Promise<void> {
  const others = () => outputs(split).filter((each) => each.system !== system);
  const inputs = judgedInputs(split).slice(0, first);
  if (system === 'adverb') {
    saveOutputs(split, [...others(), ...inputs.map((input) => ({ id: input.id, system, text: withAdverb(input) }))]);
    return;
  }
  const engine = await shippedEngine();
  const { writer } = LOCAL_SYSTEMS[system];
  await engine.store.fetch(writer);
  const scorer = await engine.openScorer();
  const drafter = drafterOf(system, { scorer, generator: await engine.openGenerator(writer) });
  const own: Output[] = [];
  const start = performance.now();
  for (const input of inputs) {
    own.push(...(await outputsOf(scorer, drafter, input, COUNTS[split])).map((each) => ({ ...each, system })));
    saveOutputs(split, [...others(), ...own]);
  }
  console.log(`${((performance.now() - start) / 1000 / inputs.length).toFixed(1)} s an input`);
}

/** Every version once, under a code that says nothing of its system, in the order of the codes. */
function versionsOf({ split }: Options) {
  const inputs = new Map(split === 'rated' ? [] : judgedInputs(split).map((input) => [input.id, input]));
  const versions =
    split === 'rated'
      ? ratedRewrites().map((each) => ({ ...each, before: '' }))
      : outputs(split).flatMap((each) => {
          const input = inputs.get(each.id);
          return input ? { ...each, original: input.text, before: input.before, asked: describeDirection(input) } : [];
        });
  const codeOf = (key: string) => createHash('sha256').update(key).digest('hex').slice(0, 7);
  return new Map(versions.map((each) => [codeOf(keyOf(each)), each] as const).sort(([a], [b]) => a.localeCompare(b)));
}

function blind(file: string, options: Options): void {
  const judged = verdicts(options.split);
  const rows = [...versionsOf(options)]
    .filter(([, each]) => !judged.has(keyOf(each)))
    .map(([code, { asked, before, original, text }]) => `${code} | ${asked} | ${before} | ${original} => ${text}\n`);
  writeFileSync(file, rows.join(''));
  console.log(`${String(rows.length)} versions to judge`);
}

function collect(file: string, options: Options): void {
  const [judged, versions] = [verdicts(options.split), versionsOf(options)];
  for (const line of readLines(file)) {
    const [code = '', marks = ''] = line.trim().split(/\s+/);
    const version = versions.get(code);
    if (!version || !/^(?:-|m|f|mfu?|mfuk)$/.test(marks))
      throw new InputError(`"${line}" is not a verdict on a version.`);
    const has = (mark: string) => marks.includes(mark);
    judged.set(keyOf(version), { moved: has('m'), faithful: has('f'), usable: has('u'), keep: has('k') });
  }
  saveVerdicts(options.split, judged);
}

const program = new Command('npm run judge --');
const splitOption = (...more: string[]) =>
  new Option('--split <split>').choices(['train', 'dev', 'test', ...more]).default('dev');
program
  .command('write')
  .addArgument(new Argument('<system>').choices([...Object.keys(LOCAL_SYSTEMS), 'adverb']))
  .addOption(splitOption())
  .option('--first <count>', 'of the inputs', Number, Infinity)
  .action((system: LocalSystem | 'adverb', { split, first }: { split: Judged; first: number }) =>
    write(system, split, first),
  );
for (const action of [blind, collect])
  program.command(action.name).argument('<file>').addOption(splitOption('rated')).action(action);
program.command('fit').action(async () => {
  const weights = await fitRanker(await (await shippedEngine()).openScorer());
  await writeFormatted(join(ROOT, 'models', 'writers', 'ranker.json'), JSON.stringify(weights, null, 2));
});

main(async () => {
  await program.parseAsync();
});
