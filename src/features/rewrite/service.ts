import type { SkipReason } from '../../base';
import { skipReasonOf } from '../../documents/prose/language';
import type { ModelProvider } from '../../models/provider';
import { complete } from './complete';
import { checkPassage, passageOf } from './passage';
import { rewrite } from './rewrite';
import type { Proposal, ProposalRequest, ProposingJob } from './types';

export { harshestIn, passageAt } from './places';

/** Bad input is refused before a model loads. */
export async function propose(
  models: ModelProvider,
  request: ProposalRequest,
  job: ProposingJob = {},
): Promise<Proposal> {
  const { kind, source, format = 'markdown', frame, options, target, writer } = request;
  const passage = passageOf(source, format, frame);
  checkPassage(passage);
  return models.withGenerator(writer, 'cursor', job, async (generator) =>
    ({ rewrite, complete })[kind]({ generator, scorer: await models.loadScorer(job) }, passage, target, options, job),
  );
}

/** Throws an `InputError` for Markdown that `propose` would refuse. With `maySkip`, what has no English gives a reason. */
export function checkSource(source: string, { maySkip = false } = {}): SkipReason | undefined {
  const passage = passageOf(source, 'markdown');
  const skipped = maySkip ? (skipReasonOf(source) ?? (passage.text ? undefined : 'no words')) : undefined;
  if (!skipped) checkPassage(passage);
  return skipped;
}
