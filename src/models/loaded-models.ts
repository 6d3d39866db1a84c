import type { Job } from '../base/job';
import type { OnnxScorer } from './runtime/onnx-scorer';
import type { OnnxGenerator } from './runtime/onnx-generator';
import type { ModelSize } from './sizes';

interface Opener {
  openScorer(job: Job): Promise<OnnxScorer>;
  openGenerator(size: ModelSize, job: Job): Promise<OnnxGenerator>;
}

/** A scorer and one generator at a time, each opened when it is first needed. Callers take turns. */
export class LoadedModels {
  private openedScorer?: OnnxScorer;
  private opened?: { size: ModelSize; generator: OnnxGenerator };

  constructor(private readonly opener: Opener) {}

  async scorer(job: Job = {}): Promise<OnnxScorer> {
    return (this.openedScorer ??= await this.opener.openScorer(job));
  }

  async generator(size: ModelSize, job: Job = {}): Promise<OnnxGenerator> {
    if (this.opened?.size !== size) {
      await this.opened?.generator.close();
      this.opened = undefined;
      this.opened = { size, generator: await this.opener.openGenerator(size, job) };
    }
    return this.opened.generator;
  }

  async both(size: ModelSize, job: Job = {}): Promise<{ generator: OnnxGenerator; scorer: OnnxScorer }> {
    return { generator: await this.generator(size, job), scorer: await this.scorer(job) };
  }

  async close(): Promise<void> {
    await Promise.all([this.openedScorer?.close(), this.opened?.generator.close()]);
    this.openedScorer = this.opened = undefined;
  }
}
