import { lastOf, seededRandom } from '../../base';
import { wordChanges } from '../../base/word-changes';
import type { Models } from '../../models/generator';
import type { Brief, Drafter } from './drafts';
import { requestPrompt, sourcePrompt } from './rewrite-prompt';
import { rewriteRules } from './rewrite-rules';
import { sampleTail, unwritten } from './tail-sampling';

/** How a local writer's drafts are drawn. The evaluation sets it, to compare the two ways. */
export interface Sampling {
  readonly samples: number;
  /** Whether the scorer weighs each token, by tail sampling. Otherwise it only helps to rank whole versions. */
  readonly steers: boolean;
}

const SAMPLING: Sampling = { samples: 14, steers: false };

/** One of Undertone's own writers, with its adapter. */
export function localDrafter({ scorer, generator }: Models, { samples, steers } = SAMPLING): Drafter {
  return async function* (brief) {
    const { original, neighbours, target, refining, signal } = brief;
    const { vocabulary } = generator;
    const sentence = refining?.way === 'stronger' ? refining.text : brief.shown;
    const prompt = [sourcePrompt(sentence, neighbours), requestPrompt(target)].flatMap((part) =>
      vocabulary.encode(part),
    );
    const session = await generator.begin('rewrite', prompt, signal);
    const alpha = steers ? target.alpha : 1;
    const sampler = { session, vocabulary, scorer, target: { ...target, alpha }, random: seededRandom(target.seed) };
    const opening = openingOf(brief);
    const tokens = opening ? vocabulary.encode(` ${opening}`) : [];
    const prefix = lastOf(await scorer.open(tokens, original.context));
    const first = {
      ...unwritten(prefix, alpha, Math.max(samples, 2 * target.count)),
      tokens,
      text: vocabulary.decode(tokens),
    };
    for await (const finished of sampleTail(sampler, first, rewriteRules(sentence, vocabulary)))
      if (finished.length > 0)
        yield finished.map(({ text, logProbability }) => ({ text: text.trim(), surprise: -logProbability }));
  };
}

/** More like a version means its words as far as the first that it changed. */
function openingOf({ original, opening, refining }: Brief): string {
  if (refining?.way !== 'similar') return opening;
  const start = wordChanges(original.text, refining.text)[0]?.added.start ?? 0;
  const shared = refining.text.slice(0, Math.max(0, refining.text.indexOf(' ', start)));
  return shared.length > opening.length ? shared : opening;
}
