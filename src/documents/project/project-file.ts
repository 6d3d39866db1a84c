import { posix } from 'node:path';
import { applyEdits, modify, parse, printParseErrorCode, type JSONPath, type ParseError } from 'jsonc-parser';
import { InputError } from '../../base/errors';
import { EMOTIONS, isBuiltIn } from '../../emotion/emotions';
import type { Intent } from '../../emotion/intents';
import { isLearnedName } from '../../emotion/learned';
import { decodeText } from '../decode';
import { checkNesting } from '../json-nesting';
import type { Disk } from './disk';
import { NO_PROJECT, STANCES, type Project } from './project';

export const PROJECT_FILE = 'undertone.json';

/** Raise it when an earlier release would misread the file. Fields that a release does not know are left as they are. */
const VERSION = 1;

export interface FoundProject {
  readonly folder: string;
  readonly project: Project;
}

/** The nearest project file in a folder or above it. */
export async function findProject(disk: Pick<Disk, 'read'>, folder: string): Promise<FoundProject | undefined> {
  const path = posix.join(folder, PROJECT_FILE);
  const bytes = await disk.read(path);
  if (bytes) return { folder, project: parseProject(decodeProject(bytes)) };
  return posix.dirname(folder) === folder ? undefined : findProject(disk, posix.dirname(folder));
}

export function decodeProject(bytes: Uint8Array): string {
  return decodeText(bytes, PROJECT_FILE);
}

/** It may have comments and trailing commas, and be empty. */
export function parseProject(text: string): Project {
  checkNesting(text, PROJECT_FILE);
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0]) {
    const line = text.slice(0, errors[0].offset).split('\n').length;
    const cause = printParseErrorCode(errors[0].error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    throw new InputError(`Line ${String(line)} of ${PROJECT_FILE} is not valid JSON: ${cause}.`);
  }
  if (value === undefined) return NO_PROJECT;
  const {
    version = VERSION,
    title,
    chapters = [],
    characters = {},
    intents = [],
    ignore = {},
    beliefs = [],
  } = recordOf(value, 'the whole');
  if (version !== VERSION)
    throw new InputError(`${PROJECT_FILE} is of a version that this Undertone cannot read. Update Undertone.`);
  const listsIn = (record: unknown, name: string, keyOf = (key: string) => key) =>
    new Map(
      Object.entries(recordOf(record, `"${name}"`)).map(([key, list]) => [
        keyOf(key),
        textsOf(list, `"${key}" in "${name}"`),
      ]),
    );
  if (!Array.isArray(intents)) throw wrong('"intents"', 'a list');
  if (!Array.isArray(beliefs)) throw wrong('"beliefs"', 'a list');
  return {
    title: textOf(title, '"title"'),
    chapters: textsOf(chapters, '"chapters"').map(tidied),
    characters: listsIn(characters, 'characters'),
    intents: intents.map((intent, index) => intentOf(intent, `intent ${String(index + 1)}`)),
    ignore: listsIn(ignore, 'ignore', tidied),
    beliefs: beliefs.map((each, index) => correctionOf(each, `entry ${String(index + 1)} of "beliefs"`)),
  };
}

/** A value to set, or undefined to take one out. An index of −1 adds to a list. */
export type ProjectChange = readonly [JSONPath, unknown];

/** The text with some changes. Its comments and layout stay. */
export function editProject(text: string, changes: readonly ProjectChange[]): string {
  const eol = text.includes('\r\n') ? '\r\n' : '\n';
  const start = parse(text) === undefined ? `${text}{${eol}  "version": ${String(VERSION)}${eol}}${eol}` : text;
  const formattingOptions = { insertSpaces: true, tabSize: 2, eol };
  return changes.reduce((before, [path, value]) => {
    const edited = applyEdits(before, modify(before, path, value, { formattingOptions }));
    // Taking out an object's only entry leaves its trailing comma behind.
    const errors: ParseError[] = [];
    parse(edited, errors, { allowTrailingComma: true });
    const at = errors[0]?.offset ?? -1;
    return edited[at] === ',' ? edited.slice(0, at) + edited.slice(at + 1) : edited;
  }, start);
}

function intentOf(value: unknown, name: string): Intent {
  const { emotion, atMost, atLeast, file, from, to } = recordOf(value, name);
  if (!isBuiltIn(emotion) && !isLearnedName(emotion))
    throw wrong(`"emotion" of ${name}`, `one of ${EMOTIONS.join(', ')}, or a learned emotion`);
  const percentileOf = (given: unknown, field: string) => {
    if (given === undefined || (typeof given === 'number' && Number.isInteger(given) && given >= 1 && given <= 99))
      return given;
    throw wrong(`"${field}" of ${name}`, 'a whole percentile from 1 to 99');
  };
  if (atMost === undefined && atLeast === undefined) throw wrong(name, 'given "atMost" or "atLeast"');
  const path = textOf(file, `"file" of ${name}`);
  return {
    emotion,
    atMost: percentileOf(atMost, 'atMost'),
    atLeast: percentileOf(atLeast, 'atLeast'),
    file: path && tidied(path),
    from: textOf(from, `"from" of ${name}`),
    to: textOf(to, `"to" of ${name}`),
  };
}

function correctionOf(value: unknown, name: string): Project['beliefs'][number] {
  const fields = recordOf(value, name);
  const needed = (field: string) => {
    const text = textOf(fields[field], `"${field}" of ${name}`);
    if (text === undefined) throw wrong(name, `given "${field}"`);
    return text;
  };
  const stance = STANCES.find((each) => each === fields.stance);
  if (!stance) throw wrong(`"stance" of ${name}`, `one of ${STANCES.join(', ')}`);
  const { repeat = 0 } = fields;
  if (typeof repeat !== 'number' || !Number.isInteger(repeat) || repeat < 0)
    throw wrong(`"repeat" of ${name}`, 'a whole number from 0');
  const character = textOf(fields.character, `"character" of ${name}`);
  return {
    file: tidied(needed('file')),
    sentence: needed('sentence'),
    repeat,
    statement: needed('statement'),
    character,
    stance,
  };
}

/** As typed on any system. */
function tidied(path: string): string {
  return posix.normalize(path.replaceAll('\\', '/')).normalize();
}

function wrong(what: string, wanted: string): InputError {
  return new InputError(`In ${PROJECT_FILE}, ${what} must be ${wanted}.`);
}

function recordOf(value: unknown, name: string): Record<string, unknown> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw wrong(name, 'an object in braces');
  return value as Record<string, unknown>;
}

function textOf(value: unknown, name: string): string | undefined {
  if (value !== undefined && typeof value !== 'string') throw wrong(name, 'text in quotation marks');
  return value === '' ? undefined : value;
}

function textsOf(value: unknown, name: string): string[] {
  if (!Array.isArray(value) || !value.every((item) => typeof item === 'string')) throw wrong(name, 'a list of texts');
  return value;
}
