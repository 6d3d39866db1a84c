import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Direction } from '../../src/features/rewrite/types';
import { LABELS, readTsv, ROOT } from './files';
import type { HeldOut } from './labelled';

/** The sets of bench/data/rewrites, whose README describes them. */

export interface JudgedInput extends Direction {
  readonly id: string;
  readonly kind: string;
  readonly before: string;
  readonly text: string;
}

/** One system's version of an input. They are kept in the order in which it offered them. */
export interface Output {
  readonly id: string;
  readonly system: string;
  readonly text: string;
  readonly surprise?: number;
}

export const MARKS = ['moved', 'faithful', 'usable', 'keep'] as const;

export type Verdict = Record<(typeof MARKS)[number], boolean>;

/** The writers learn from the verdicts on `train`. */
export type Judged = HeldOut | 'train';

type Split = Judged | 'rated';

const pathOf = (set: string, split: Split) => join(ROOT, 'bench', 'data', 'rewrites', `${set}-${split}.tsv`);

function rowsOf(set: string, split: Split): string[][] {
  return existsSync(pathOf(set, split)) ? readTsv(pathOf(set, split)).slice(1) : [];
}

function save(set: string, split: Split, rows: readonly (readonly unknown[])[]): void {
  writeFileSync(pathOf(set, split), rows.map((row) => `${row.join('\t')}\n`).join(''));
}

/** From `anxiety+` or `harshness-`. */
export function directionNamed(aim: string): Direction {
  return { emotion: aim.slice(0, -1), tail: aim.endsWith('+') ? 'upper' : 'lower' };
}

export function judgedInputs(split: Judged): JudgedInput[] {
  return rowsOf('judged', split).map(([id = '', kind = '', , aim = '', before = '', text = '']) => ({
    ...{ id, kind, before, text },
    ...directionNamed(aim),
  }));
}

export function outputs(split: Judged): Output[] {
  return rowsOf('outputs', split).map(([id = '', system = '', surprise, text = '']) => ({
    ...{ id, system, text },
    surprise: surprise ? Number(surprise) : undefined,
  }));
}

export function saveOutputs(split: Judged, all: readonly Output[]): void {
  const rows = all.map(({ id, system, surprise, text }) => [id, system, surprise?.toFixed(2), text]);
  save('outputs', split, [['id', 'system', 'surprise', 'text'], ...rows]);
}

export const keyOf = ({ id, text }: Pick<Output, 'id' | 'text'>): string => `${id}\t${text}`;

/** By `keyOf`. */
export function verdicts(split: Split): Map<string, Verdict> {
  return new Map(
    rowsOf('verdicts', split).map(([moved, faithful, usable, keep, id = '', text = '']) => [
      keyOf({ id, text }),
      { moved: moved === '1', faithful: faithful === '1', usable: usable === '1', keep: keep === '1' },
    ]),
  );
}

/** From 0 to 1, for learning which of two versions is the better. */
export function valueOf(verdict?: Verdict): number {
  return verdict?.keep ? 1 : 0.3 * Number(verdict?.usable ?? 0) + 0.1 * Number(verdict?.faithful ?? 0);
}

export function saveVerdicts(split: Split, all: ReadonlyMap<string, Verdict>): void {
  const rows = [...all].sort().map(([key, verdict]) => [...MARKS.map((mark) => Number(verdict[mark])), key]);
  save('verdicts', split, [[...MARKS, 'id', 'text'], ...rows]);
}

/** With three people's mean ratings, from 1 to 5. */
export function ratedRewrites() {
  return rowsOf('people', 'rated').map(([id = '', asked = '', style, meaning, original = '', text = '']) => ({
    ...{ id, asked, original, text },
    ...{ style: Number(style), meaning: Number(meaning) },
  }));
}

export function openings(split: HeldOut): { lean: string; text: string }[] {
  return rowsOf('complete', split).map(([, lean = '', text = '']) => ({ lean, text }));
}

export function slightRows(split: Judged): { mail: string; isSlight: boolean; text: string }[] {
  return rowsOf('slights', split).map(([mail = '', slight, text = '']) => ({ mail, isSlight: slight === '1', text }));
}

export interface ExampleRewrite {
  /** The rewrites of one sentence share this object. */
  readonly source: { readonly text: string; readonly before: string };
  readonly target: Direction;
  readonly text: string;
}

/** Sentences that name a feeling, each with versions that show it. */
export function shownExamples(): { before: string; text: string; versions: string[] }[] {
  return readTsv(LABELS, 'shown.tsv')
    .slice(1)
    .map(([before = '', text = '', ...versions]) => ({ before, text, versions }));
}

/** Of models/training/labels/rewrites. */
export function exampleRewrites(): ExampleRewrite[] {
  const folder = join(LABELS, 'rewrites');
  let source = { text: '', before: '' };
  return readdirSync(folder)
    .sort()
    .flatMap((name) => readTsv(folder, name))
    .flatMap(([label = '', text = '', before = '']) => {
      if (label !== 'source') return { source, target: directionNamed(label), text };
      source = { text, before };
      return [];
    });
}
