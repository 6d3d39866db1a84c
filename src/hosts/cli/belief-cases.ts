/** What `beliefs` is asked. All of it is checked before a model loads. */
import { causeOf, InputError } from '../../base';
import type { TextFormat } from '../../documents/kinds';
import type { ProseChoice } from '../../documents/open-prose';
import type { Correction } from '../../documents/project/project';
import { readProse } from '../../documents/prose/prose';
import { placeCorrections } from '../../features/beliefs/corrections';
import { sceneSentences, surroundingsOf } from '../../features/beliefs/service';
import {
  characterOf,
  checkSceneLength,
  MAX_STATEMENTS,
  statementOf,
  type PlacedCorrection,
  type Scene,
  type SceneSentence,
  type Suggestions,
} from '../../features/beliefs/types';
import { nameOf, readInput, readProseInput } from './input';
import { rulesOf } from './local-disk';

export interface Case {
  readonly sentences: readonly SceneSentence[];
  readonly scene: Scene;
  readonly corrections?: readonly PlacedCorrection[];
  /** For each statement, whatever its line had as `id`. */
  readonly ids?: readonly unknown[];
}

/** No markup makes a scene within the limit as long as this, and refusing it here spares reading a whole book. */
const MAX_SOURCE_LENGTH = 500_000;

function caseOf(source: string, format: TextFormat, asked: Suggestions, stored: readonly Correction[] = []): Case {
  if (source.length > MAX_SOURCE_LENGTH) checkSceneLength(source);
  const all = readProse(source, format);
  const sentences = sceneSentences(all);
  const corrections = placeCorrections(stored, surroundingsOf(sentences, all));
  return { sentences, corrections, scene: { ...asked, sentences: sentences.map(({ text }) => text) } };
}

/** With the corrections that its project has for the file. */
export async function caseInFile(path: string, asked: Suggestions, choice: ProseChoice): Promise<Case> {
  const { source, format } = await readProseInput(path, choice);
  return caseOf(source, format, asked, (await rulesOf(path)).beliefs);
}

/** Lines in a row that differ only in their statement are read together. */
export async function casesIn(path: string, choice: ProseChoice): Promise<Case[]> {
  const cases: Case[] = [];
  let last: ReturnType<typeof lineOf> | undefined;
  for (const [index, text] of (await readInput(path, choice)).split(/\r?\n/).entries()) {
    if (text.trim() === '') continue;
    try {
      const line = lineOf(text);
      const isAlike = last?.story === line.story && last.character === line.character;
      const shared = isAlike && cases.at(-1)?.scene.statements.length !== MAX_STATEMENTS ? cases.pop() : undefined;
      const statements = [...(shared?.scene.statements ?? []), line.statement];
      const ids = [...(shared?.ids ?? []), line.id];
      cases.push({ ...caseOf(line.story, choice.as ?? 'text', { characters: [line.character], statements }), ids });
      last = line;
    } catch (error) {
      throw new InputError(`Line ${index + 1} of ${nameOf(path)}: ${causeOf(error)}`);
    }
  }
  if (cases.length === 0) throw new InputError(`There are no cases in ${nameOf(path)}.`);
  return cases;
}

function lineOf(text: string) {
  let fields: Record<string, unknown>;
  try {
    fields = Object(JSON.parse(text)) as typeof fields;
  } catch {
    throw new InputError('It is not valid JSON.');
  }
  const [story = '', character = '', statement = ''] = ['story', 'character', 'statement'].map((name) => {
    const value = fields[name];
    if (typeof value !== 'string') throw new InputError(`It needs "${name}", as text.`);
    return value;
  });
  return { id: fields.id, story, character: characterOf(character), statement: statementOf(statement) };
}
