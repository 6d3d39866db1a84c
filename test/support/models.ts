import { cpSync, linkSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { Engine, type EngineOptions } from '../../src/models/engine';
import { ModelStore } from '../../src/models/store/model-store';

export const ROOT = join(import.meta.dirname, '..', '..');
export const SCORER_FOLDER = join(ROOT, 'models', 'reader');

/** The real small model, which `npm test` has fetched. Test files run side by side, so each takes one thread. */
export function testEngine(options: Partial<EngineOptions> = {}): Engine {
  return new Engine({ store: new ModelStore(), scorerFolder: SCORER_FOLDER, threads: 1, ...options });
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'undertone-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** It shares the models, and has learned emotions and a cache of its own. */
export function storeOfItsOwn(): ModelStore {
  const [shared, home] = [new ModelStore().home, scratchFolder()];
  for (const part of ['models', 'graphs', 'locks']) symlinkSync(join(shared, part), join(home, part), 'junction');
  return new ModelStore({ home });
}

/** A store of its own with the small model and no graphs. The weights may be a hard link: never write to them. */
export function unconvertedStore(): ModelStore {
  const store = new ModelStore({ home: scratchFolder() });
  const [from, to] = [new ModelStore().backboneFolder('small'), store.backboneFolder('small')];
  mkdirSync(to, { recursive: true });
  for (const name of ['config.json', 'tokenizer.json']) cpSync(join(from, name), join(to, name));
  try {
    linkSync(join(from, 'model.safetensors'), join(to, 'model.safetensors'));
  } catch {
    cpSync(join(from, 'model.safetensors'), join(to, 'model.safetensors'));
  }
  return store;
}
