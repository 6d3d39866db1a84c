import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { causeOf, codeOf, InputError, UndertoneError } from '../../base';
import { ModelStore } from '../../models/store/model-store';
import { moveEmotions } from '../../models/store/move-emotions';
import { addAnalyze } from './commands/analyze';
import { addAudit } from './commands/audit';
import { addBeliefs } from './commands/beliefs';
import { addEmotions } from './commands/emotions';
import { addHierarchy } from './commands/hierarchy';
import { addLearn } from './commands/learn';
import { addModels } from './commands/models';
import { addProposing } from './commands/propose';
import { addReport } from './commands/report';
import { addSummarize } from './commands/summarize';
import { addText } from './commands/text';
import { addThemes } from './commands/themes';
import { addToneDown } from './commands/tone-down';
import { addValidate } from './commands/validate';
import { writeProblemOf } from './output-files';
import { clearProgress, onReaderGone, printable, say } from './terminal';

const FAILED = 1;
const BAD_INPUT = 2;

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
    return;
  }
  say(`undertone: ${printable(causeOf(error))}`);
  process.exitCode = error instanceof InputError ? BAD_INPUT : FAILED;
}

process.stdout.on('error', (error) => {
  if (codeOf(error) === 'EPIPE') onReaderGone();
  else {
    fail(new UndertoneError(`Standard output could not be written: ${writeProblemOf(error)}.`));
    process.exit();
  }
});
// Messages that nobody reads any more must not end a run that is writing a file.
process.stderr.on('error', () => undefined);

const program = new Command('undertone')
  .description(
    'Where each sentence is heading emotionally. Scores describe wording; they cannot diagnose or assess a person.',
  )
  .version(version)
  .exitOverride()
  .hook('preAction', async () => (await moveEmotions(new ModelStore().emotions)).forEach(say))
  .configureOutput({
    outputError: (message) => say(`undertone: ${printable(message.replace(/^error: /, '')).trim()}`),
  });
addAnalyze(program);
addSummarize(program);
addThemes(program);
addProposing(program, 'rewrite');
addProposing(program, 'complete');
addToneDown(program);
addReport(program);
addValidate(program);
addLearn(program);
addEmotions(program);
addHierarchy(program);
addAudit(program);
addBeliefs(program);
addText(program);
addModels(program);
program.parseAsync().then(clearProgress, fail);
