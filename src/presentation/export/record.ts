import * as v from 'valibot';
import type { Provenance } from '../../emotion';

/** Raise it when a field of the record changes its meaning. */
const FORMAT = 1;

/** The name of the file that says how another was made, for the kinds of file that have no room to say so. */
export function recordPathOf(path: string): string {
  return `${path}.meta.json`;
}

/** `finished` is false while the file is still to come. `sha256` is the file's, and tells later whether it was edited. */
export function recordOf(
  provenance: Pick<Provenance, 'version'>,
  details: { settings: object; sha256: string; finished?: boolean; rows?: number; methods?: string },
): string {
  return `${JSON.stringify({ format: FORMAT, ...provenance, finished: true, ...details }, null, 2)}\n`;
}

const RECORD = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ format: v.number(), version: v.string(), finished: v.boolean(), sha256: v.optional(v.string()) }),
);

/** Undefined for anything else, such as another program's file of the same name. */
export function parseRecord(text: string): v.InferOutput<typeof RECORD> | undefined {
  const { success, output } = v.safeParse(RECORD, text);
  return success ? output : undefined;
}

export const EXPORT_KINDS = ['html', 'csv', 'jsonl', 'svg', 'png'] as const;

export type ExportKind = (typeof EXPORT_KINDS)[number];

export interface ExportedFile {
  readonly bytes: Uint8Array;
  /** It goes beside the file. A page has none, since it says how it was made. */
  readonly record?: string;
}
