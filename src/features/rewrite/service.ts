import { InputError, type SkipReason } from '../../base';
import { skipReasonOf } from '../../documents/prose/language';
import type { ModelProvider } from '../../models/provider';
import { complete } from './complete';
import { completeByModel } from './complete-by-model';
import { checkExcerpt, excerptOf } from './excerpt';
import { localDrafter } from './local-drafts';
import { modelDrafter } from './model-drafts';
import { rewrite } from './rewrite';
import type { Proposal, ProposalRequest, ProposingJob } from './types';

export { findHarsh } from './harshness';
export { passageAt } from './places';
export { withTrajectories } from './trajectories';

/** Bad input is refused before a model loads. */
export async function propose(
  models: ModelProvider,
  request: ProposalRequest,
  job: ProposingJob = {},
): Promise<Proposal> {
  const { kind, source, format = 'markdown', frame, options, target, writer } = request;
  const excerpt = excerptOf(source, format, frame);
  checkExcerpt(excerpt);
  if (writer)
    return models.withGenerator(writer, 'cursor', job, async (generator) => {
      const scorer = await models.loadScorer(job);
      return kind === 'rewrite'
        ? rewrite(scorer, localDrafter(generator), excerpt, target, options, job)
        : complete({ generator, scorer }, excerpt, target, options, job);
    });
  if (!job.languageModel) throw new InputError('No model was chosen to write.');
  const scorer = await models.loadScorer(job);
  return kind === 'rewrite'
    ? rewrite(scorer, modelDrafter(job.languageModel), excerpt, target, options, job)
    : completeByModel(scorer, job.languageModel, excerpt, target, options, job);
}

/** Throws an `InputError` for Markdown that `propose` would refuse. With `maySkip`, what has no English gives a reason. */
export function checkSource(source: string, { maySkip = false } = {}): SkipReason | undefined {
  const excerpt = excerptOf(source, 'markdown');
  const skipped = maySkip ? (skipReasonOf(source) ?? (excerpt.text ? undefined : 'no words')) : undefined;
  if (!skipped) checkExcerpt(excerpt);
  return skipped;
}
