import { itemAt, wordsOf } from '../../base';
import { heightOf, medianOf, quantilesAt, type Scorer } from '../../emotion';
import { excerptOf } from './excerpt';
import type { Proposal, ProposalRequest } from './types';

/** Adds the trajectory of the original and of each candidate. */
export async function withTrajectories(
  scorer: Scorer,
  proposal: Proposal,
  { source, format = 'markdown', frame, options: { context = [] } = {}, target: { emotion } }: ProposalRequest,
  signal?: AbortSignal,
): Promise<Proposal> {
  const texts = [source, ...proposal.candidates.map(({ text }) => text)].map(
    (each) => excerptOf(each, format, frame).text,
  );
  const readings = await scorer.read(
    texts.map((text) => ({ context, text })),
    { emotions: [emotion], prefixes: true, signal },
  );
  const [trajectory, ...others] = texts.map((text, index) => {
    const reading = itemAt(readings, index)[emotion];
    if (!reading) return undefined;
    const medians = wordsOf(text).map((_, word) => medianOf(quantilesAt(reading, word)));
    return medians.with(-1, reading.score).map((score) => heightOf(emotion, score));
  });
  return {
    ...proposal,
    trajectory,
    candidates: proposal.candidates.map((each, index) => ({ ...each, trajectory: others[index] })),
  };
}
