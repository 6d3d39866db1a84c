import { join } from 'node:path';
import { Safetensors } from '../../models/convert/safetensors';
import type { Engine } from '../../models/engine';
import type { ModelSize } from '../../models/sizes';
import { checksumOf, readShipped, readShippedJson, recordOf } from '../../models/trained-files';
import type { SteeringChoice } from './point-of-view';
import type { Tensors } from './probes';
import { QUESTIONS_VERSION } from './questions';
import type { BeliefAccuracy } from './types';

/** A generator's trained belief probes, and how well they do. */
export class BeliefProbes {
  readonly folder: string;
  readonly path: string;
  private readonly loaded = new Map<string, Float32Array>();

  constructor(
    engine: Engine,
    readonly size: ModelSize,
  ) {
    this.folder = engine.shippedPath('beliefs');
    this.path = join(this.folder, `${size}.safetensors`);
    const backbone = checksumOf(engine.store.describe(size), 'model.safetensors');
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

  private entryOf(file: string): unknown {
    return (readShippedJson(join(this.folder, file)) as Record<string, unknown>)[this.size];
  }
}
