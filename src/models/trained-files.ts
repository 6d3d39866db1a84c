import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { causeOf, UndertoneError } from '../base';
import { Safetensors } from './convert/safetensors';
import type { AdaptedTask } from './generator';
import type { ModelSize } from './sizes';
import type { ModelDescription } from './store/model-store';

/** What a trained file says it was trained on. It is refused beside anything else. */
export type TrainingRecord = Readonly<Record<string, string | undefined>>;

const FORMAT = '1';

export function recordOf(path: string, expected: TrainingRecord): TrainingRecord {
  const record = readShipped(() =>
    Safetensors.with(path, (file) => JSON.parse(file.metadata.undertone ?? '{}') as TrainingRecord),
  );
  const [differing] =
    Object.entries({ format: FORMAT, ...expected }).find(([key, value]) => record[key] !== value) ?? [];
  if (differing) throw mismatch(path, differing);
  return record;
}

export function generatorAdapterPath(folder: string, size: ModelSize, task: AdaptedTask = 'rewrite'): string {
  return join(folder, `${size}${task === 'show' ? '-show' : ''}.safetensors`);
}

export function withGeneratorAdapter<T>(
  folder: string,
  backbone: ModelDescription,
  task: AdaptedTask,
  use: (adapter: Safetensors) => T,
): T {
  const path = generatorAdapterPath(folder, backbone.size, task);
  recordOf(path, { backbone: checksumOf(backbone, 'model.safetensors') });
  return readShipped(() => Safetensors.with(path, use));
}

export function checksumOf(backbone: ModelDescription, name: string): string | undefined {
  return backbone.files.find((file) => file.name === name)?.sha256;
}

export function hashOfFile(path: string): string {
  return readShipped(() => createHash('sha256').update(readFileSync(path)).digest('hex'));
}

export function mismatch(path: string, key: string): UndertoneError {
  return new UndertoneError(`${basename(path)} was made for another ${key}. Install Undertone again.`);
}

export function readShipped<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new UndertoneError(`Undertone's own model files cannot be read (${causeOf(error)}). Install it again.`, {
      cause: error,
    });
  }
}

export function readShippedJson(path: string): unknown {
  return readShipped((): unknown => JSON.parse(readFileSync(path, 'utf8')));
}
