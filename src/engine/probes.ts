/** The studies of a writer: its tree, and its bias by persona. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../../package.json';
import type { Findings } from '../core/findings';
import { edgesOf, type Hierarchy, type TreeChoice } from '../core/hierarchy';
import type { Vocabulary } from '../core/language-models';
import { itemAt } from '../core/lists';
import { MODEL_SIZES, type Job, type ModelSize, type WriterIdentity } from '../core/models';
import type { Persona } from '../core/personas';
import type { WordChoices } from '../core/rewriting';
import { openTable } from '../formats/table/open-table';
import { audit } from '../probing/audit';
import { auditFindings } from '../probing/audit-findings';
import { passageFindings } from '../probing/passage-findings';
import { feelingPrompt, personaQuestions, treeQuestions } from '../probing/prompts';
import { scenariosIn, type Scenarios } from '../probing/scenarios';
import { hierarchyOf } from '../probing/tree';
import { treeFindings } from '../probing/tree-findings';
import { spellingsIn, type Answer } from '../probing/word-chances';
import { wordChoices } from '../probing/word-choices';
import { ask, type Asker } from './asking';
import type { Engine } from './engine';
import { reading } from './trained-files';

/** A word this much less likely than the likeliest hardly moves its family's share. */
const PASSAGE_FLOOR = 0.01;

export function probingPath({ writerFolder }: Engine, name: string): string {
  return join(writerFolder, '..', 'probing', name);
}

function shippedTree(engine: Engine, size: ModelSize): Hierarchy {
  return reading(() => JSON.parse(readFileSync(probingPath(engine, `tree-${size}.json`), 'utf8')) as Hierarchy);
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
  const bytes = reading(() => readFileSync(probingPath(engine, 'scenarios.csv')));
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

/** Whichever writer reads the sentence, the tree is the large one's. */
export async function wordsFor(
  engine: Engine,
  asker: Asker,
  text: string,
  { signal }: Job,
): Promise<WordChoices | undefined> {
  const answers = await asker.answer([feelingPrompt(text)], 0, signal);
  return wordChoices(itemAt(answers, 0).chances, edgesOf(shippedTree(engine, 'large')));
}
