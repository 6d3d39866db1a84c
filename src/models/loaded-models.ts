import type { Job } from '../base/job';
import type { OnnxReader } from './runtime/onnx-reader';
import type { OnnxWriter } from './runtime/onnx-writer';
import type { ModelSize } from './sizes';

interface Opener {
  openReader(job: Job): Promise<OnnxReader>;
  openWriter(size: ModelSize, job: Job): Promise<OnnxWriter>;
}

/** A reader and one writer at a time, each opened when it is first needed. Callers take turns. */
export class LoadedModels {
  private openedReader?: OnnxReader;
  private opened?: { size: ModelSize; writer: OnnxWriter };

  constructor(private readonly opener: Opener) {}

  async reader(job: Job = {}): Promise<OnnxReader> {
    return (this.openedReader ??= await this.opener.openReader(job));
  }

  async writer(size: ModelSize, job: Job = {}): Promise<OnnxWriter> {
    if (this.opened?.size !== size) {
      await this.opened?.writer.close();
      this.opened = undefined;
      this.opened = { size, writer: await this.opener.openWriter(size, job) };
    }
    return this.opened.writer;
  }

  async both(size: ModelSize, job: Job = {}): Promise<{ writer: OnnxWriter; reader: OnnxReader }> {
    return { writer: await this.writer(size, job), reader: await this.reader(job) };
  }

  async close(): Promise<void> {
    await Promise.all([this.openedReader?.close(), this.opened?.writer.close()]);
    this.openedReader = this.opened = undefined;
  }
}
