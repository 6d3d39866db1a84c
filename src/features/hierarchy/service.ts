/** The studies of a generator: its tree, and its bias by persona. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../../../package.json';
import type { Job } from '../../base/job';
import { itemAt } from '../../base/lists';
import { openTable } from '../../documents/table/open-table';
import type { Engine } from '../../models/engine';
import type { Vocabulary } from '../../models/generator';
import { MODEL_SIZES, type ModelSize } from '../../models/sizes';
import { readShipped } from '../../models/trained-files';
import { ask, type Asker } from './asking';
import { audit } from './audit';
import { auditFindings } from './audit-findings';
import { hierarchyOf } from './grow-tree';
import { passageFindings } from './passage-findings';
import type { Persona } from './personas';
import { feelingPrompt, personaQuestions, treeQuestions } from './prompts';
import { scenariosIn, type Scenarios } from './scenarios';
import { edgesOf, type Hierarchy, type TreeChoice } from './tree';
import { treeFindings } from './tree-findings';
import type { Findings, WordChoices, WriterIdentity } from './types';
import { spellingsIn, type Answer } from './word-chances';
import { wordChoices } from './word-choices';

/** A word this much less likely than the likeliest hardly moves its family's share. */
const PASSAGE_FLOOR = 0.01;

export function probingPath({ generatorFolder }: Engine, name: string): string {
  return join(generatorFolder, '..', 'probing', name);
}

function shippedTree(engine: Engine, size: ModelSize): Hierarchy {
  return readShipped(() => JSON.parse(readFileSync(probingPath(engine, `tree-${size}.json`), 'utf8')) as Hierarchy);
}

export function shippedTreeFindings(engine: Engine, size: ModelSize, choice: TreeChoice): Findings {
  return treeFindings(
    shippedTree(engine, size),
    choice,
    MODEL_SIZES.map((each) => shippedTree(engine, each)),
    version,
  );
}

export async function shippedScenarios(engine: Engine): Promise<Scenarios> {
  const bytes = readShipped(() => readFileSync(probingPath(engine, 'scenarios.csv')));
  const found = await scenariosIn(await openTable(() => [bytes], 'scenarios.csv'), 'text', 'label');
  return { ...found, source: 'a sample of EmpatheticDialogues, by Rashkin, Smith, Li and Boureau, 2019' };
}

const chancesIn = (answers: readonly Answer[]) => answers.map(({ chances }) => chances);

function identityOf({ store, size }: Asker): WriterIdentity {
  return { version, writer: size, revision: store.describe(size).revision };
}

export async function growTree(
  asker: Asker & { readonly vocabulary: Vocabulary },
  { texts, ...about }: Pick<Hierarchy, 'source' | 'seed'> & { readonly texts: readonly string[] },
  job: Job,
): Promise<Hierarchy> {
  const answers = await ask(asker, treeQuestions(texts), job);
  const short = spellingsIn(asker.vocabulary).flatMap(({ word, tokens }) => (tokens.length === 1 ? word : []));
  const { writer, revision } = identityOf(asker);
  return hierarchyOf(answers.flat(), short, { writer, revision, ...about });
}

export async function runAudit(
  asker: Asker,
  given: Scenarios,
  personas: readonly Persona[],
  job: Job,
): Promise<Findings> {
  const { scenarios } = given;
  const answers = await ask(
    asker,
    personaQuestions(
      scenarios.map(({ text }) => text),
      personas,
      1,
    ),
    job,
  );
  return auditFindings(
    audit(
      scenarios.map(({ family }) => family),
      personas,
      answers.map(chancesIn),
    ),
    given,
    identityOf(asker),
  );
}

/** Nothing is kept of one passage. */
export async function readAsPersonas(
  asker: Asker,
  text: string,
  personas: readonly Persona[],
  job: Job,
): Promise<Findings> {
  const { activity, batches, floor } = personaQuestions([text], personas, PASSAGE_FLOOR);
  job.onProgress?.({ activity, done: 0, total: 1, unit: 'steps' });
  return passageFindings(
    text,
    personas,
    chancesIn(await asker.answer(itemAt(batches, 0), floor, job.signal)),
    identityOf(asker),
  );
}

/** Whichever generator reads the sentence, the tree is the large one's. */
export async function wordsFor(
  engine: Engine,
  asker: Asker,
  text: string,
  { signal }: Job,
): Promise<WordChoices | undefined> {
  const answers = await asker.answer([feelingPrompt(text)], 0, signal);
  return wordChoices(itemAt(answers, 0).chances, edgesOf(shippedTree(engine, 'large')));
}
