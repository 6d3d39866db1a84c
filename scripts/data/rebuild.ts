import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { parseTar } from 'nanotar';
import { causeOf, UndertoneError } from '../../src/base/errors';
import { deriveAndersen } from './andersen';
import { deriveCebab } from './cebab';
import { deriveGoldenRules } from './golden-rules';
import { deriveQuotations } from './pdnc';
import type { Source } from './sources';

const DOWNLOAD_TIMEOUT_MS = 120_000;

/** The files that are made from their source's text, not copied. */
const DERIVED: Partial<Record<string, (source: string) => string>> = {
  'andersen/andersen.csv': deriveAndersen,
  'cebab/dev.csv': deriveCebab,
  'cebab/train.csv': deriveCebab,
  'golden_rules/golden_rules_en.json': deriveGoldenRules,
  'pdnc/ARoomWithAView/quotation_info.csv': deriveQuotations,
  'pdnc/AnneOfGreenGables/quotation_info.csv': deriveQuotations,
  'pdnc/TheMysteriousAffairAtStyles/quotation_info.csv': deriveQuotations,
};

export interface Fault {
  readonly source: Source;
  readonly cause: string;
}

export function checkFolder(folder: string, sources: readonly Source[]): Fault[] {
  return sources.flatMap((source) => {
    const path = join(folder, source.file);
    if (!existsSync(path)) return { source, cause: 'it is missing' };
    return sha256(readFileSync(path)) === source.sha256 ? [] : { source, cause: 'its checksum is wrong' };
  });
}

/** Fetches the files that are missing or wrong. One that fails leaves nothing behind, and does not stop the rest. */
export async function rebuildFolder(
  folder: string,
  sources: readonly Source[],
  baseUrl: string,
  onSaved: (source: Source) => void,
): Promise<Fault[]> {
  const faults: Fault[] = [];
  // An archive's members are listed together, so remembering one download is enough.
  let last: { url: string; bytes: Promise<Uint8Array> } | undefined;
  for (const { source } of checkFolder(folder, sources)) {
    const [path = '', member] = source.path.split('!');
    const url = [
      baseUrl.replace(/\/+$/, ''),
      source.repository,
      source.commit,
      ...path.split('/').map(encodeURIComponent),
    ].join('/');
    if (last?.url !== url) last = { url, bytes: download(url) };
    try {
      const fetched = await last.bytes;
      const original = member === undefined ? fetched : unpack(fetched, member);
      const bytes = DERIVED[source.file]?.(new TextDecoder().decode(original)) ?? original;
      if (sha256(bytes) !== source.sha256) throw new UndertoneError(`what ${url} gave has the wrong checksum`);
      save(join(folder, source.file), bytes);
      onSaved(source);
    } catch (error) {
      faults.push({ source, cause: causeOf(error) });
    }
  }
  return faults;
}

async function download(url: string): Promise<Uint8Array> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (!response.ok) throw new UndertoneError(`HTTP ${String(response.status)}`);
    return bytes;
  } catch (error) {
    // Node says only "fetch failed", and keeps the reason in the cause.
    const reason = causeOf(error instanceof Error ? (error.cause ?? error) : error);
    throw new UndertoneError(`${url} could not be fetched (${reason})`, { cause: error });
  }
}

function unpack(archive: Uint8Array, member: string): Uint8Array {
  const data =
    archive[0] === 'P'.charCodeAt(0)
      ? unzipSync(archive, { filter: ({ name }) => name === member })[member]
      : parseTar(new Uint8Array(gunzipSync(archive))).find(({ name }) => name === member)?.data;
  if (!data) throw new UndertoneError(`its archive has no ${member}`);
  return data;
}

function save(path: string, bytes: Uint8Array | string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.partial`, bytes);
  renameSync(`${path}.partial`, path);
}

function sha256(bytes: Uint8Array | string): string {
  return createHash('sha256').update(bytes).digest('hex');
}
