/** A generator's belief probes, and what is done with them. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { StreamingJob } from '../../base/job';
import { Safetensors } from '../../models/convert/safetensors';
import type { Engine } from '../../models/engine';
import type { Inspector, TextGenerator } from '../../models/generator';
import type { ModelSize } from '../../models/sizes';
import { checksumOf, readShipped, recordOf } from '../../models/trained-files';
import { continueAs, steeringOf, type SteeringChoice } from './point-of-view';
import type { Tensors } from './probes';
import { QUESTIONS_VERSION } from './questions';
import { evidenceIn, rulesOf } from './read-scene';
import type { BeliefAccuracy, Continuations, Scene, SceneReading } from './types';

export class BeliefProbes {
  readonly folder: string;
  readonly path: string;
  private readonly loaded = new Map<string, Float32Array>();

  constructor(
    { store, generatorFolder }: Engine,
    readonly size: ModelSize,
  ) {
    this.folder = join(generatorFolder, '..', 'beliefs');
    this.path = join(this.folder, `${size}.safetensors`);
    const backbone = checksumOf(store.describe(size), 'model.safetensors');
    recordOf(this.path, { backbone, questions: String(QUESTIONS_VERSION) });
  }

  readonly tensors: Tensors = (name) => {
    const tensor = this.loaded.get(name) ?? readShipped(() => Safetensors.with(this.path, (file) => file.floats(name)));
    this.loaded.set(name, tensor);
    return tensor;
  };

  get steering(): SteeringChoice {
    return this.entryOf('steering.json') as SteeringChoice;
  }

  get accuracy(): BeliefAccuracy {
    return this.entryOf('accuracy.json') as BeliefAccuracy;
  }

  async read(generator: Inspector, scene: Scene, job: StreamingJob<SceneReading> = {}): Promise<SceneReading> {
    const about = { writer: this.size, rules: rulesOf(this.tensors), accuracy: this.accuracy };
    const onPartial = (evidence: SceneReading['evidence']) => job.onPartial?.({ ...about, evidence });
    return { ...about, evidence: await evidenceIn(generator, this, scene, { ...job, onPartial }) };
  }

  continueAs(
    generator: TextGenerator & Inspector,
    request: Parameters<typeof continueAs>[2],
    job?: StreamingJob<Continuations>,
  ): Promise<Continuations> {
    return continueAs(generator, steeringOf(this.tensors, this.steering, generator.architecture), request, job);
  }

  private entryOf(file: string): unknown {
    return readShipped(
      () => (JSON.parse(readFileSync(join(this.folder, file), 'utf8')) as Record<string, unknown>)[this.size],
    );
  }
}
