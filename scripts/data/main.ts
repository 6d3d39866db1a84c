import { Command } from 'commander';
import { causeOf } from '../../src/base/errors';
import { checkFolder, rebuildFolder } from './rebuild';
import { readSources } from './sources';

const GITHUB = 'https://raw.githubusercontent.com';

async function run(folder: string, { check, baseUrl }: { check?: boolean; baseUrl: string }): Promise<void> {
  const sources = readSources();
  const faults = check
    ? checkFolder(folder, sources)
    : await rebuildFolder(folder, sources, baseUrl, ({ file }) => {
        console.error(`Saved ${file}`);
      });
  for (const { source, cause } of faults) console.error(`${source.file}: ${cause}.`);
  console.log(`${String(sources.length - faults.length)} of ${String(sources.length)} files are right.`);
  if (faults.length > 0) process.exitCode = 1;
}

new Command('npm run data --')
  .description('Rebuilds the data folder that training and evaluation read, from models/data-sources.tsv.')
  .argument('<folder>')
  .option('--check', 'only verify the folder')
  .option('--base-url <url>', 'a mirror that serves OWNER/NAME/COMMIT/PATH', GITHUB)
  .exitOverride((error) => process.exit(error.exitCode === 0 ? 0 : 2))
  .action(run)
  .parseAsync()
  .catch((error: unknown) => {
    console.error(causeOf(error));
    process.exitCode = 1;
  });
