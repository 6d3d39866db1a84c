import type { Provenance } from '../../emotion';

/** Raise it when a field of the record changes its meaning. */
const FORMAT = 1;

/** The name of the file that says how another was made, for the kinds of file that have no room to say so. */
export function recordPathOf(path: string): string {
  return `${path}.meta.json`;
}

/** `finished` is false while the file is still being written. */
export function recordOf(
  provenance: Pick<Provenance, 'version'>,
  details: { settings: object; finished?: boolean; rows?: number; methods?: string },
): string {
  return `${JSON.stringify({ format: FORMAT, ...provenance, finished: true, ...details }, null, 2)}\n`;
}

export function isRecord(text: string): boolean {
  return /^\{\s*"format": \d+,/.test(text) && text.includes('"finished":');
}

export const EXPORT_KINDS = ['html', 'csv', 'jsonl', 'svg', 'png'] as const;

export type ExportKind = (typeof EXPORT_KINDS)[number];

export interface ExportedFile {
  readonly bytes: Uint8Array;
  /** It goes beside the file. A page has none, since it says how it was made. */
  readonly record?: string;
}
