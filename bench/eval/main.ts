import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { main } from '../../scripts/steps/programs';
import { InputError } from '../../src/base/errors';
import { BeliefProbes } from '../../src/features/beliefs/probe-files';
import { MODEL_SIZES, type ModelSize } from '../../src/models/sizes';
import { storeFolderOf } from '../../src/models/store/layout';
import { hashOfFile } from '../../src/models/trained-files';
import { ROOT } from '../data/files';
import type { HeldOut } from '../data/labelled';
import { shippedEngine } from '../engine';
import { BELIEF_MEASURES } from './beliefs';
import { CachedInspector } from './beliefs/cached-inspector';
import { CachedScorer } from './cached-reader';
import type { Evaluation } from './evaluation';
import { MEASURES } from './measures';
import { runPeers, type PeerOptions } from './peers';
import { writeResults, type Card, type Run } from './results';
import type { Section } from './section';
import { WRITING_MEASURES } from './writing';
import { Judges } from './writing/judges';
import { Trials } from './writing/trials';

interface Options extends PeerOptions {
  readonly data: string;
  readonly split: HeldOut;
  readonly share: number;
  readonly only?: string[];
  readonly output?: string;
  readonly scorer?: string;
  readonly saved?: boolean;
  readonly writers?: readonly ModelSize[];
}

const MEASURE_NAMES = [MEASURES, WRITING_MEASURES, BELIEF_MEASURES].flatMap(Object.keys);

function parseShare(text: string): number {
  if (Number(text) > 0 && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError('It must be above 0 and at most 1.');
}

function parseThreads(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number from 1.');
}

function parseMeasures(text: string): string[] {
  const asked = new Set(text.split(','));
  const known = MEASURE_NAMES.filter((name) => asked.has(name));
  if (known.length === asked.size) return known;
  throw new InvalidArgumentError(`Choose among ${MEASURE_NAMES.join(', ')}.`);
}

function parseOptions(): Options {
  const options = new Command('npm run eval --')
    .description("Measures the shipped scorer, writers and belief probes, and writes their cards' tables and plots.")
    .requiredOption('--data <folder>', 'the public data sets, from `npm run data`')
    .addOption(new Option('--split <split>', 'choose models on dev only').choices(['dev', 'test']).default('test'))
    .option('--share <share>', 'of each set, for a quick trial', parseShare, 1)
    .option('--only <measures>', `some of ${MEASURE_NAMES.join(',')}`, parseMeasures)
    .option('--threads <count>', 'for each model', parseThreads)
    .option('--output <folder>', 'to write to, in place of models/')
    .option('--scorer <folder>', 'a trained scorer, in place of models/reader')
    .option('--python <program>', "to run the peers and judges with; it needs the training recipe's packages")
    .option('--saved', 'mark the rows of completions that lack saved trials as not run')
    .addOption(new Option('--writers <sizes...>', 'for a trial of the belief probes').choices(MODEL_SIZES))
    .option('--cache <folder>', "for the models' outputs", join(storeFolderOf(), 'evaluation'))
    .exitOverride((error) => process.exit(error.exitCode === 0 ? 0 : 2))
    .parse()
    .opts<Options>();
  if (!existsSync(options.data)) throw new InputError(`${options.data} does not exist. Make it with \`npm run data\`.`);
  const isTrial = options.split !== 'test' || options.share < 1 || (options.scorer ?? options.writers) !== undefined;
  if (isTrial && options.output === undefined) {
    throw new InputError('The model card is for the shipped scorer on all the test data. Give --output for a trial.');
  }
  return options;
}

async function evaluate(): Promise<void> {
  const options = parseOptions();
  const { data, split, share, threads } = options;
  const engine = await shippedEngine({
    threads,
    ...(options.scorer !== undefined && { scorerFolder: options.scorer }),
  });
  const { files } = engine;
  const output = options.output ?? join(ROOT, 'models');
  const run = { readerVersion: files.version, readerHash: files.hash(), split, share };
  const subject = `Scorer ${run.readerVersion} (\`${run.readerHash}\`)`;
  /** Each measure is written as soon as it is taken, since some take an hour. */
  const take = async <Given>(
    measures: Record<string, (given: Given) => Section | Promise<Section>>,
    given: Given,
    card: Omit<Card, 'measures'>,
    identity: Run,
  ) => {
    const whole = { ...card, measures: Object.keys(measures) };
    for (const [name, measure] of Object.entries(measures)) {
      if (options.only?.includes(name) !== false)
        console.log(await writeResults(output, whole, identity, new Map([[name, await measure(given)]])));
    }
  };

  const scorer = new CachedScorer(engine, options.cache);
  const evaluation: Evaluation = {
    data,
    split,
    share,
    engine,
    scorer,
    peers: (set, texts) => runPeers(set, texts, options),
    weakEmotions: () => files.reference().weak,
  };
  const scorerCard = {
    file: 'MODEL_CARD.md',
    resultsFile: 'results.json',
    subject: `${subject}, int8`,
  };
  await take(MEASURES, evaluation, scorerCard, run).finally(() => scorer.close());

  const trials = new Trials(engine, options.cache, options.saved);
  const writing = { data, split, share, trials, judges: new Judges(options) };
  const writerCard = { file: 'WRITER_CARD.md', resultsFile: 'writing.json', subject };
  await take(WRITING_MEASURES, writing, writerCard, { ...run, ...trials.identity }).finally(() => trials.close());

  if (options.only?.some((name) => name in BELIEF_MEASURES) === false) return;
  const writers = [];
  for (const size of options.writers ?? MODEL_SIZES) {
    await engine.store.fetch(size);
    writers.push({
      inspector: new CachedInspector(engine, size, options.cache),
      probes: new BeliefProbes(engine, size),
    });
  }
  const beliefCard = {
    file: 'BELIEF_CARD.md',
    resultsFile: 'beliefs.json',
    subject: 'The shipped probes',
  };
  const identity = { split, share, probes: writers.map(({ probes }) => hashOfFile(probes.path).slice(0, 12)) };
  await take(BELIEF_MEASURES, { data, split, share, engine, writers, output }, beliefCard, identity);
}

main(evaluate);
