import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { itemAt } from '../../../src/base/lists';
import { readArchitecture } from '../../../src/models/convert/architecture';
import type { Engine } from '../../../src/models/engine';
import type { Inquiry, Inspector, Vocabulary } from '../../../src/models/generator';
import { GRAPH_VERSIONS, type Architecture } from '../../../src/models/graph';
import type { OnnxGenerator } from '../../../src/models/runtime/onnx-generator';
import { Tokenizer } from '../../../src/models/runtime/tokenizer';
import type { ModelSize } from '../../../src/models/sizes';

/** Keeps each inquiry's heads in a file, as float32, and loads the writer only for one that is new. */
export class CachedInspector implements Inspector {
  readonly vocabulary: Vocabulary;
  readonly architecture: Architecture;
  readonly folder: string;
  private loaded?: OnnxGenerator;

  constructor(
    private readonly engine: Engine,
    readonly size: ModelSize,
    cache: string,
  ) {
    const backbone = engine.store.backboneFolder(size);
    this.vocabulary = new Tokenizer(backbone);
    this.architecture = readArchitecture(backbone);
    this.folder = join(cache, 'heads', `${size}-v${String(GRAPH_VERSIONS.generator)}`);
    mkdirSync(this.folder, { recursive: true });
  }

  pathOf({ text, questions, hidden: { start, end } = { start: 0, end: 0 } }: Inquiry): string {
    const unseen = start > 0 && end > start ? [end, start] : [end];
    const key = createHash('sha256').update(JSON.stringify([text, questions, ...unseen]));
    return join(this.folder, key.digest('hex').slice(0, 24));
  }

  async generator(): Promise<OnnxGenerator> {
    return (this.loaded ??= await this.engine.openGenerator(this.size));
  }

  inspect(signal?: AbortSignal): ReturnType<Inspector['inspect']> {
    let inner: ReturnType<Inspector['inspect']> | undefined;
    return async (inquiries) => {
      const missing = inquiries.filter((inquiry) => !existsSync(this.pathOf(inquiry)));
      if (missing.length > 0) {
        inner ??= (await this.generator()).inspect(signal);
        for (const [index, rows] of (await inner(missing)).entries()) this.save(itemAt(missing, index), rows);
      }
      return inquiries.map((inquiry) => {
        const all = new Float32Array(new Uint8Array(readFileSync(this.pathOf(inquiry))).buffer);
        const size = all.length / inquiry.questions.length;
        return inquiry.questions.map((_, row) => all.subarray(row * size, (row + 1) * size));
      });
    };
  }

  async close(): Promise<void> {
    await this.loaded?.close();
    this.loaded = undefined;
  }

  private save(inquiry: Inquiry, rows: readonly Float32Array[]): void {
    const temporary = join(this.folder, `partial-${String(process.pid)}`);
    writeFileSync(temporary, Buffer.concat(rows.map((row) => Buffer.from(row.buffer, row.byteOffset, row.byteLength))));
    renameSync(temporary, this.pathOf(inquiry));
  }
}
