import { existsSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { main } from '../../scripts/steps/programs';
import { InputError } from '../../src/base/errors';
import { wholeNumber } from '../../src/hosts/cli/options';
import { defaultThreads } from '../../src/models/runtime/session';
import { storeFolderOf } from '../../src/models/store/layout';
import { ModelStore } from '../../src/models/store/model-store';
import { ROOT } from '../data/files';
import { withBlock } from '../eval/markdown';
import { writeFormatted } from '../eval/results';
import { cpuName } from '../timing';
import { rowText, type Bench, type Row } from './bench';
import { measureConversion } from './conversion';
import { measureEditor } from './editor';
import { measureNovel } from './novel';
import { measureSize } from './size';
import { measureWorker } from './worker';

const PAGE = join(ROOT, 'docs', 'speed.md');

const MEASURES: Record<string, (bench: Bench) => Promise<Row[]>> = {
  novel: measureNovel,
  editor: measureEditor,
  worker: measureWorker,
  conversion: measureConversion,
  size: measureSize,
};

main(async () => {
  const command = new Command('npm run bench --')
    .description('Times Undertone beside its peers, and prints the table of docs/speed.md.')
    .argument('[novel]', 'a text file (default: 2,000 sentences of models/training/labels/books-train.tsv)')
    .addOption(new Option('--only <measures...>').choices(Object.keys(MEASURES)))
    .option('--threads <count>', 'for each model', wholeNumber(1, 256), defaultThreads())
    .option('--rounds <count>', 'in which the two sides take turns', wholeNumber(1, 100), 3)
    .option('--python <program>', "to run RoBERTa; it needs the training recipe's packages")
    .option('--against <folder>', 'another built checkout of Undertone, to compare with')
    .option('--cache <folder>', "for the peers' models", join(storeFolderOf(), 'evaluation'))
    .option('--write', "replace the whole table in docs/speed.md with this run's")
    .parse();
  const [novel] = command.args;
  const { only, write, ...options } = command.opts<Omit<Bench, 'novel'> & { only?: string[]; write?: boolean }>();
  if (novel !== undefined && !existsSync(novel)) throw new InputError(`${novel} does not exist.`);
  const against = options.against === undefined ? undefined : resolve(options.against);
  if (against !== undefined && !existsSync(join(against, 'dist', 'cli.js')))
    throw new InputError(`${against} has no dist/cli.js. Run \`npm run build\` there.`);
  const bench = { ...options, novel, against, cache: resolve(options.cache) };
  // The large writer is a download of 3.4 GB, which is made only when its row is asked for.
  const hasLarge = await new ModelStore().has('large');
  const lines = [];
  for (const [name, measure] of Object.entries(MEASURES)) {
    if (!(only?.includes(name) ?? (name !== 'conversion' || hasLarge))) continue;
    const rows = (await measure(bench)).map(rowText);
    console.error(rows.join('\n'));
    lines.push(...rows);
  }
  const text = novel === undefined ? 'the default sentences' : `\`${basename(novel)}\``;
  const table = `${cpuName()}; ${String(bench.threads)} threads; Node ${process.versions.node}; ${String(bench.rounds)} rounds on ${text}.

| Measure | Undertone | Baseline | Undertone ÷ baseline |
|---|---|---|---|
${lines.join('\n')}`;
  console.log(table);
  if (write) await writeFormatted(PAGE, withBlock(readFileSync(PAGE, 'utf8'), 'speed', table));
});
