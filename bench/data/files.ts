import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { decodeText } from '../../src/documents/decode';

export const ROOT = join(__dirname, '..', '..');
export const LABELS = join(ROOT, 'models', 'training', 'labels');

export function readText(...path: string[]): string {
  return decodeText(readFileSync(join(...path)), join(...path));
}

export function readLines(...path: string[]): string[] {
  return readText(...path)
    .split(/\r?\n/)
    .filter((line) => line.trim());
}

/** Without quoting, as these sets are written. */
export function readTsv(...path: string[]): string[][] {
  return readLines(...path).map((line) => line.split('\t'));
}

export function readCsv<Column extends string>(...path: string[]): Record<Column, string>[] {
  return Papa.parse<Record<Column, string>>(readText(...path), { header: true, skipEmptyLines: true }).data;
}
