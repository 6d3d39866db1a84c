import { Argument, type Command } from 'commander';
import { describeBytes } from '../../../base';
import { MODEL_NAMES, SCORER_SIZE, THEMES_MODEL, type ModelName } from '../../../models/sizes';
import { isScorerPackaged } from '../../../models/store/packaged-scorer';
import { csvLine, jsonLine } from '../../../presentation/export/lines';
import { CliModels, createEngine, WITH_PROGRESS } from '../models';
import { formatOption, offlineOption, type CommonOptions } from '../options';
import { say, write } from '../terminal';
import { TerminalTable } from '../terminal-table';

const FIELDS = [
  'size',
  'repo',
  'revision',
  'licence',
  'bytes',
  'installed',
  'partial',
  'bytesOnDisk',
  'folder',
] as const;

export function addModels(program: Command): void {
  const models = program.command('models').description('list, fetch, import or remove the language models');
  models
    .command('list', { isDefault: true })
    .description('show what is installed')
    .allowExcessArguments(false)
    .addOption(formatOption())
    .addOption(offlineOption())
    .action(list);
  models
    .command('fetch')
    .description('download a model, check it and convert it; mends a damaged one')
    .addArgument(new Argument('[size]').choices(MODEL_NAMES).default(SCORER_SIZE))
    .addOption(offlineOption())
    .action(async (size: ModelName, options: CommonOptions) => {
      const { store, scorerFolder } = createEngine();
      if (size === SCORER_SIZE && isScorerPackaged(scorerFolder))
        say(`The scorer came with this package. The ${size} model is needed only as a writer.`);
      if (await store.has(size)) await store.verify(size, WITH_PROGRESS);
      await prepare(size, options);
    });
  models
    .command('import')
    .description('take a model from a folder with its config.json, tokenizer.json and model.safetensors')
    .argument('<folder>')
    .addOption(offlineOption())
    .action(async (folder: string) =>
      prepare(await createEngine().store.import(folder, WITH_PROGRESS), { offline: true }),
    );
  models
    .command('remove')
    .description('delete a model and what was converted from it')
    .addArgument(new Argument('<size>').choices(MODEL_NAMES))
    .action(async (size: ModelName) => {
      await createEngine().store.remove(size, WITH_PROGRESS);
      say(`The ${size} model is removed.`);
    });
}

/** Converts for the use that the model is most likely fetched for. */
async function prepare(size: ModelName, options: Pick<CommonOptions, 'offline'>): Promise<void> {
  const models = new CliModels(options);
  if (size === THEMES_MODEL) await models.openEmbedder();
  else await models.prepare(size === SCORER_SIZE && !models.engine.files.packaged ? 'scorer' : 'generator', size);
  say(`The ${size} model is ready.`);
}

async function list({ format }: CommonOptions): Promise<void> {
  const { store, files } = createEngine();
  const listings = await store.list(MODEL_NAMES);
  if (format === 'jsonl') {
    return write(
      listings.map((listing) => jsonLine(Object.fromEntries(FIELDS.map((field) => [field, listing[field]])))).join(''),
    );
  }
  if (format === 'csv')
    return write([FIELDS, ...listings.map((listing) => FIELDS.map((field) => listing[field]))].map(csvLine).join(''));
  const layout = new TerminalTable([
    { title: 'size', width: 6, left: true },
    { title: 'state', width: 13, left: true },
    { title: 'download', width: 8 },
    { title: 'on disk', width: 7 },
  ]);
  const rows = listings.map(({ size, installed, partial, bytes, bytesOnDisk, repo }) =>
    layout.row(
      [
        size,
        installed ? 'installed' : partial ? 'partial' : 'not installed',
        describeBytes(bytes),
        describeBytes(bytesOnDisk),
      ],
      repo,
    ),
  );
  const origin = files.packaged ? 'in this package' : `made from the ${SCORER_SIZE} model`;
  return write(
    `${layout.header('source')}${rows.join('')}\nReader ${files.version} (${files.hash()}), ${origin}\nStore  ${store.home}\nData   ${store.emotions.places.data}\n`,
  );
}
