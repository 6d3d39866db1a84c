import { highest, lastOf, seededRandom } from '../../base';
import type { Models } from '../../models/generator';
import { sampleEdits } from './edits';
import { mayLose, type Original } from './original';
import { tokensOf } from './pieces';
import { requestPrompt, sourcePrompt } from './rewrite-prompt';
import { rewriteRules } from './rewrite-rules';
import { sampleTail, unwritten } from './tail-sampling';
import type { Neighbours, SteeringTarget } from './types';
import { CandidateFilter, worthOf, type Version } from './versions';

/** A round edits the original, edits the best version so far, or writes whole sentences. */
export type Round = 'edits' | 'more edits' | 'whole';

export interface Search {
  readonly original: Original;
  readonly neighbours: Neighbours;
  readonly target: SteeringTarget;
  readonly rounds: readonly Round[];
  /** Whether the scorer weighs each token, or only ranks whole versions. */
  readonly steers: boolean;
  /** The beginning that has to stay. */
  readonly opening: string;
  /** What 'more edits' starts from, in place of the best so far. */
  readonly from?: string;
  /** Whether a version can be put back into the source. */
  readonly fits: (text: string) => boolean;
  readonly signal?: AbortSignal;
}

const WHOLE_SAMPLES = 6;
const DEPARTURES = 12;

/** Yields the versions of one sentence as they are found. */
export async function* searchVersions({ scorer, generator }: Models, search: Search): AsyncGenerator<Version[]> {
  const { original, target, opening, signal } = search;
  const { vocabulary } = generator;
  const prompt = [sourcePrompt(original.text, search.neighbours), requestPrompt(target)];
  const session = await generator.begin(
    'rewrite',
    prompt.flatMap((part) => vocabulary.encode(part)),
    signal,
  );
  const steering = { ...target, alpha: search.steers ? target.alpha : 1 };
  const sampler = { session, vocabulary, scorer, target: steering, random: seededRandom(target.seed) };
  const rules = rewriteRules(original.text, vocabulary);
  const filter = new CandidateFilter(sampler, original, target, search.fits, signal);
  const found: Version[] = [];
  const best = () => highest(found, Infinity, (version) => worthOf(version, original, target));
  const edited = new Set<string>();
  for (const round of search.rounds) {
    if (round === 'whole') {
      const tokens = tokensOf(opening, vocabulary).slice(0, -1);
      const prefix = lastOf(await scorer.open(tokens, original.context));
      const first = { ...unwritten(prefix, steering.alpha, WHOLE_SAMPLES), tokens, text: vocabulary.decode(tokens) };
      for await (const finished of sampleTail(sampler, first, rules)) {
        const versions = await filter.sift(
          finished.map((each) => ({ ...each, text: each.text.trim() })),
          Infinity,
        );
        found.push(...versions);
        yield versions;
      }
    } else {
      const parent = round === 'edits' ? undefined : best().find(({ text }) => !edited.has(text));
      const sentence = (round === 'edits' ? undefined : (search.from ?? parent?.text)) ?? original.text;
      edited.add(sentence);
      const editing = {
        sentence,
        context: original.context,
        rules,
        departures: DEPARTURES,
        kept: opening.length,
        mayLose: mayLose(original),
      };
      const versions = await filter.sift(await sampleEdits(sampler, editing));
      found.push(...versions);
      yield versions;
    }
    const worthKeeping = [
      original.text,
      ...best()
        .slice(0, 2)
        .map(({ text }) => text),
    ];
    session.keepOnly(worthKeeping.map((text) => tokensOf(text, vocabulary).slice(0, -1)));
  }
}
