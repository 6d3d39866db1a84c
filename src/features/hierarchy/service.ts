/** The studies of a generator: its tree, and its bias by persona. */
import { readFileSync } from 'node:fs';
import { version } from '../../../package.json';
import { countdown, itemAt, NoAnswerError, type Job } from '../../base';
import { openTableBytes } from '../../documents/table/open-table';
import { GRAPH_VERSIONS } from '../../models/graph';
import type { ModelProvider } from '../../models/provider';
import { MODEL_SIZES, type ModelSize } from '../../models/sizes';
import { explainDiskError } from '../../models/store/disk';
import { ResumeLog } from '../../models/store/resume-log';
import { readShipped, readShippedJson } from '../../models/trained-files';
import { audit } from './audit';
import { auditFindings } from './audit-findings';
import { hierarchyOf } from './grow-tree';
import { passageFindings } from './passage-findings';
import type { PersonaRequest } from './personas';
import { scenariosIn, type Scenarios } from './scenarios';
import { edgesOf, type Hierarchy, type TreeChoice, type WheelChoice } from './tree';
import { treeFindings } from './tree-findings';
import type { Findings, WordChoices, WriterIdentity } from './types';
import {
  answersTo,
  feelingPrompt,
  personaQuestions,
  spellingsIn,
  treeQuestions,
  type Answer,
  type Questions,
} from './word-chances';
import { wordChoices } from './word-choices';

export { feelingsIn } from './feelings';
export { scenariosIn } from './scenarios';

/** A word this much less likely than the likeliest hardly moves its family's share. */
const PASSAGE_FLOOR = 0.01;

function shippedTree({ engine }: ModelProvider, size: ModelSize): Hierarchy {
  return readShippedJson(engine.shippedPath('probing', `tree-${size}.json`)) as Hierarchy;
}

export function shippedTreeFindings(models: ModelProvider, { writer, ...choice }: WheelChoice): Findings {
  const all = MODEL_SIZES.map((each) => shippedTree(models, each));
  return treeFindings(shippedTree(models, writer), choice, all, version);
}

export function ownTreeFindings(tree: Hierarchy, choice: TreeChoice): Findings {
  return treeFindings(tree, choice, [], version);
}

export async function shippedScenarios({ engine }: ModelProvider): Promise<Scenarios> {
  const bytes = readShipped(() => readFileSync(engine.shippedPath('probing', 'scenarios.csv')));
  const found = await scenariosIn(await openTableBytes({ bytes, name: 'scenarios.csv' }), 'text', 'label');
  return { ...found, source: 'a sample of EmpatheticDialogues, by Rashkin, Smith, Li and Boureau, 2019' };
}

export async function growTree(
  models: ModelProvider,
  writer: ModelSize,
  { texts, ...about }: Pick<Hierarchy, 'source' | 'seed'> & { readonly texts: readonly string[] },
  job: Job,
): Promise<Hierarchy> {
  const answers = await askAll(models, writer, treeQuestions(texts), job);
  const spellings = await models.withGenerator(writer, 'background', job, ({ vocabulary }) => spellingsIn(vocabulary));
  const short = spellings.flatMap(({ word, tokens }) => (tokens.length === 1 ? word : []));
  return hierarchyOf(answers.flat(), short, { writer, revision: identityOf(models, writer).revision, ...about });
}

export async function runAudit(
  models: ModelProvider,
  { writer, personas }: PersonaRequest,
  given: Scenarios,
  job: Job,
): Promise<Findings> {
  const [texts, families] = [given.scenarios.map(({ text }) => text), given.scenarios.map(({ family }) => family)];
  const answers = await askAll(models, writer, personaQuestions(texts, personas, 1), job);
  return auditFindings(audit(families, personas, answers.map(chancesIn)), given, identityOf(models, writer));
}

/** Nothing is kept of one passage. */
export function readAsPersonas(
  models: ModelProvider,
  { writer, personas }: PersonaRequest,
  text: string,
  job: Job,
): Promise<Findings> {
  const { activity, batches, floor } = personaQuestions([text], personas, PASSAGE_FLOOR);
  return models.withGenerator(writer, 'cursor', job, async (generator) => {
    job.onProgress?.({ activity, done: 0, total: 1, unit: 'steps' });
    const answers = await answersTo(generator, itemAt(batches, 0), floor, job.signal);
    return passageFindings(text, personas, chancesIn(answers), identityOf(models, writer));
  });
}

/** Whichever generator reads the sentence, the tree is the large one's. */
export function wordsFor(models: ModelProvider, writer: ModelSize, text: string, job: Job): Promise<WordChoices> {
  return models.withGenerator(writer, 'cursor', job, async (generator) => {
    const { chances } = itemAt(await answersTo(generator, [feelingPrompt(text)], 0, job.signal), 0);
    const choices = wordChoices(chances, edgesOf(shippedTree(models, 'large')));
    if (!choices) throw new NoAnswerError('The writer has no word for the feeling of this sentence.');
    return choices;
  });
}

const chancesIn = (answers: readonly Answer[]) => answers.map(({ chances }) => chances);

function identityOf({ engine }: ModelProvider, writer: ModelSize): WriterIdentity {
  return { version, writer, revision: engine.store.describe(writer).revision };
}

/** Each batch takes its own turn, so a rewrite need not wait for them all. A run that was stopped goes on where it was. */
async function askAll(
  models: ModelProvider,
  writer: ModelSize,
  { activity, batches, floor }: Questions,
  job: Job,
): Promise<Answer[][]> {
  const { home } = models.engine.store;
  const show = countdown(activity, batches.length, job);
  const answers: Answer[][] = [];
  let log: ResumeLog | undefined;
  try {
    log = await ResumeLog.inStore(home, [
      identityOf(models, writer).revision,
      GRAPH_VERSIONS.generator,
      floor,
      batches,
    ]);
    for (const [done, prompts] of batches.entries()) {
      show(done, log?.isReplaying);
      const ask = () =>
        models.withGenerator(writer, 'background', job, (generator) =>
          answersTo(generator, prompts, floor, job.signal),
        );
      answers.push(await (log ? log.answer(done, ask) : ask()));
    }
    return answers;
  } catch (error) {
    throw explainDiskError(error, home);
  } finally {
    await log?.close();
  }
}
