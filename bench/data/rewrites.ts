import { readCsv, readTsv, ROOT } from './files';
import type { HeldOut } from './labelled';

/** The sets of bench/data/rewrites, whose README describes them. */

export interface RewriteRow {
  readonly kind: string;
  readonly before: string;
  readonly text: string;
  readonly fact: string;
}

export interface OpeningRow {
  readonly lean: string;
  readonly text: string;
}

function rowsOf(set: string, split: HeldOut): string[][] {
  return readTsv(ROOT, 'bench', 'data', 'rewrites', `${set}-${split}.tsv`).slice(1);
}

export function plainSentences(split: HeldOut): RewriteRow[] {
  return rowsOf('rewrite', split).map(([kind = '', , before = '', text = '', fact = '']) => ({
    kind,
    before,
    text,
    fact,
  }));
}

export function harshMessages(data: string, split: HeldOut): RewriteRow[] {
  const frames = readCsv<'original_text'>(data, 'positive_frames', 'wholedev.csv');
  return rowsOf('tone-down', split).map(([kind = '', source, text = '', fact = '']) => ({
    kind,
    before: '',
    text: kind === 'frames' ? (frames[Number(source) - 1]?.original_text.replace(/\s+/g, ' ').trim() ?? '') : text,
    fact,
  }));
}

export function openings(split: HeldOut): OpeningRow[] {
  return rowsOf('complete', split).map(([, lean = '', text = '']) => ({ lean, text }));
}
