import type { StreamingJob } from '../../base';
import type { Inquiry, Inspector } from '../../models/generator';
import type { ModelProvider } from '../../models/provider';
import type { ModelSize } from '../../models/sizes';
import { continueAs, steeringOf } from './point-of-view';
import { BeliefProbes } from './probe-files';
import { evidenceIn, rulesOf } from './read-scene';
import type { BeliefAccuracy, ContinuationRequest, Continuations, SceneReading, SceneRequest } from './types';

export { sceneAt, sceneSentences, surroundingsOf } from './scene';

export function accuracyOf({ engine }: ModelProvider, writer: ModelSize): BeliefAccuracy {
  return new BeliefProbes(engine, writer).accuracy;
}

/** Every few sentences take a turn of their own, so a rewrite need not wait for the whole scene. */
export async function readBeliefs(
  models: ModelProvider,
  { writer, scene }: SceneRequest,
  job: StreamingJob<SceneReading> = {},
): Promise<SceneReading> {
  const probes = new BeliefProbes(models.engine, writer);
  const about = { writer, rules: rulesOf(probes.tensors), accuracy: probes.accuracy };
  const { vocabulary, architecture } = await models.withGenerator(writer, 'background', job, (generator) => generator);
  let session: ReturnType<Inspector['inspect']> | undefined;
  const inspect = () => (inquiries: readonly Inquiry[]) =>
    models.withGenerator(writer, 'background', job, (generator, isResumed) => {
      if (!session || !isResumed) session = generator.inspect(job.signal);
      return session(inquiries);
    });
  const onPartial = (evidence: SceneReading['evidence']) => job.onPartial?.({ ...about, evidence });
  return {
    ...about,
    evidence: await evidenceIn({ vocabulary, architecture, inspect }, probes, scene, { ...job, onPartial }),
  };
}

export function continueScene(
  models: ModelProvider,
  { writer, ...request }: ContinuationRequest,
  job: StreamingJob<Continuations> = {},
): Promise<Continuations> {
  const { tensors, steering } = new BeliefProbes(models.engine, writer);
  return models.withGenerator(writer, 'cursor', job, (generator) =>
    continueAs(generator, steeringOf(tensors, steering, generator.architecture), request, job),
  );
}
