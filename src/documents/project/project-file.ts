import { posix } from 'node:path';
import { diffChars } from 'diff';
import {
  applyEdits,
  findNodeAtLocation,
  modify,
  parse,
  parseTree,
  printParseErrorCode,
  type JSONPath,
  type ParseError,
} from 'jsonc-parser';
import * as v from 'valibot';
import { InputError, sumOf } from '../../base';
import { EMOTIONS, isBuiltIn, isLearnedName, type Emotion } from '../../emotion';
import { decodeText } from '../decode';
import { checkNesting } from '../json-nesting';
import { NO_PROJECT, STANCES, type Disk, type Project } from './project';

export const PROJECT_FILE = 'undertone.json';

/** Raise it when an earlier release would misread the file. Fields that a release does not know are left as they are. */
const VERSION = 1;
/** A field that is this many letters off a known one is taken for a slip. */
const MAX_SLIPS = 3;
const MAX_FIELD_LENGTH = 40;

/** Each message ends the sentence "… must be". */
const OBJECT = v.custom<Record<string, unknown>>(
  (value) => value instanceof Object && !Array.isArray(value),
  'an object in braces',
);
const TEXT = v.string('text in quotation marks');
const NEEDED = v.pipe(TEXT, v.nonEmpty('given some text'));
const OPTIONAL = v.optional(
  v.pipe(
    TEXT,
    v.transform((text) => text || undefined),
  ),
);
const TEXTS = v.custom<string[]>((value) => v.is(v.array(TEXT), value), 'a list of texts');
const whole = (min: number, max: number, message: string) =>
  v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
const COUNT = whole(0, Infinity, 'a whole number from 0');
const PERCENTILE = v.optional(whole(1, 99, 'a whole percentile from 1 to 99'));
const listsByName = (keyOf: (key: string) => string) =>
  v.optional(
    v.pipe(
      OBJECT,
      v.transform((record) => new Map(Object.entries(record).map(([key, list]) => [keyOf(key), list]))),
      v.map(TEXT, TEXTS),
    ),
    {},
  );

const INTENT = v.pipe(
  OBJECT,
  v.object({
    emotion: v.custom<Emotion>(
      (name) => isBuiltIn(name) || isLearnedName(name),
      `one of ${EMOTIONS.join(', ')}, or a learned emotion`,
    ),
    atMost: PERCENTILE,
    atLeast: PERCENTILE,
    file: v.pipe(
      OPTIONAL,
      v.transform((path) => path && tidied(path)),
    ),
    from: OPTIONAL,
    to: OPTIONAL,
    repeat: v.optional(COUNT),
  }),
  v.check(({ atMost, atLeast }) => (atMost ?? atLeast) !== undefined, 'given "atMost" or "atLeast"'),
);

const CORRECTION = v.pipe(
  OBJECT,
  v.object({
    file: v.pipe(NEEDED, v.transform(tidied)),
    sentence: NEEDED,
    repeat: v.optional(COUNT, 0),
    scene: v.optional(v.pipe(OBJECT, v.object({ quotes: v.optional(TEXTS, []), repeat: v.optional(COUNT) }))),
    statement: NEEDED,
    character: OPTIONAL,
    stance: v.picklist(STANCES, `one of ${STANCES.join(', ')}`),
  }),
);

const FEELING_CHANGE = v.pipe(
  OBJECT,
  v.object({ from: OPTIONAL, rose: v.optional(TEXTS, []), fell: v.optional(TEXTS, []) }),
);

const DISMISSAL = v.pipe(
  OBJECT,
  v.object({
    kind: NEEDED,
    character: OPTIONAL,
    emotion: OPTIONAL,
    change: v.optional(FEELING_CHANGE),
    quotes: v.optional(TEXTS, []),
  }),
);

const FIELDS = {
  title: OPTIONAL,
  chapters: v.optional(v.pipe(TEXTS, v.mapItems(tidied)), []),
  characters: listsByName(String),
  intents: v.optional(v.array(INTENT, 'a list'), []),
  ignore: listsByName(tidied),
  beliefs: v.optional(v.array(CORRECTION, 'a list'), []),
  dismissed: v.optional(v.array(DISMISSAL, 'a list'), []),
};
const PROJECT = v.pipe(OBJECT, v.object(FIELDS));
const FIELD_NAMES = ['version', '$schema', ...Object.keys(FIELDS)];

export interface FoundProject {
  readonly folder: string;
  readonly project: Project;
}

/** The nearest project file in a folder or above it. */
export async function findProject(disk: Pick<Disk, 'read'>, folder: string): Promise<FoundProject | undefined> {
  const project = await readProject(disk, folder);
  if (project) return { folder, project };
  return posix.dirname(folder) === folder ? undefined : findProject(disk, posix.dirname(folder));
}

/** The project file in the folder itself. */
export async function readProject(disk: Pick<Disk, 'read'>, folder: string): Promise<Project | undefined> {
  const bytes = await disk.read(posix.join(folder, PROJECT_FILE));
  return bytes && parseProject(decodeProject(bytes));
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
    throw new InputError(`Line ${line} of ${PROJECT_FILE} is not valid JSON: ${cause}.`);
  }
  if (value === undefined) return NO_PROJECT;
  if (
    v.is(
      v.object({
        version: v.pipe(
          v.unknown(),
          v.check((version) => version !== VERSION),
        ),
      }),
      value,
    )
  )
    throw new InputError(`${PROJECT_FILE} is of a version that this Undertone cannot read. Update Undertone.`);
  const { success, output, issues } = v.safeParse(PROJECT, value);
  if (!success) throw new InputError(`In ${PROJECT_FILE}, ${describeIssue(issues[0])}.`);
  return { ...output, unknownFields: Object.keys(value as object).filter((key) => !FIELD_NAMES.includes(key)) };
}

/** Says that a field has no effect, and which one was probably meant. */
export function describeUnknownField(field: string): string {
  const [[meant, edits] = ['', Infinity]] = FIELD_NAMES.map((name) => {
    const changes = diffChars(field.slice(0, MAX_FIELD_LENGTH).toLowerCase(), name).filter(
      ({ added, removed }) => added || removed,
    );
    return [name, sumOf(changes, ({ count }) => count)] as const;
  }).sort((a, b) => a[1] - b[1]);
  const advice = edits <= MAX_SLIPS ? `Did you mean "${meant}"?` : `Its fields are ${Object.keys(FIELDS).join(', ')}.`;
  return `${PROJECT_FILE} has the unknown field "${field}", which has no effect. ${advice}`;
}

/** Names the place as a person would: `"atMost" of intent 2`. */
function describeIssue({ path, message }: v.BaseIssue<unknown>): string {
  const isMissing = path?.at(-1)?.origin === 'key';
  const keys = path?.map(({ key }) => key) ?? [];
  const wanted = isMissing ? `given "${String(keys.pop())}"` : message;
  const [list, entry, field] = keys.map(String);
  if (list === undefined) return `the whole must be ${wanted}`;
  if (entry === undefined) return `"${list}" must be ${wanted}`;
  if (typeof keys[1] === 'string') return `"${entry}" in "${list}" must be ${wanted}`;
  const place = list === 'intents' ? `intent ${Number(entry) + 1}` : `entry ${Number(entry) + 1} of "${list}"`;
  return `${field ? `"${field}" of ` : ''}${place} must be ${wanted}`;
}

/** A value to set, or undefined to take one out. An index of −1 adds to a list. */
export type ProjectChange = readonly [JSONPath, unknown];

/** The text with some changes. Its comments and layout stay. */
export function editProject(text: string, changes: readonly ProjectChange[]): string {
  const eol = text.includes('\r\n') ? '\r\n' : '\n';
  const start = parse(text) === undefined ? `${text}{${eol}  "version": ${VERSION}${eol}}${eol}` : text;
  const formattingOptions = { insertSpaces: true, tabSize: 2, eol };
  return changes.reduce((earlier, [path, value]) => {
    const before = value === undefined ? withRoomInList(earlier, path.slice(0, -1)) : earlier;
    const edited = applyEdits(before, modify(before, path, value, { formattingOptions }));
    // Taking out an object's only entry leaves its trailing comma behind.
    const errors: ParseError[] = [];
    parse(edited, errors, { allowTrailingComma: true });
    const at = errors[0]?.offset ?? -1;
    return edited[at] === ',' ? edited.slice(0, at) + edited.slice(at + 1) : edited;
  }, start);
}

/** jsonc-parser leaves the last character of a list's last entry behind, unless a space stands before the bracket. */
function withRoomInList(text: string, path: JSONPath): string {
  const tree = parseTree(text);
  const list = tree && findNodeAtLocation(tree, path);
  const end = list?.type === 'array' ? list.offset + list.length - 1 : undefined;
  return end === undefined || /\s/.test(text.charAt(end - 1)) ? text : `${text.slice(0, end)} ${text.slice(end)}`;
}

/** As typed on any system. */
function tidied(path: string): string {
  return posix.normalize(path.replaceAll('\\', '/')).normalize();
}
