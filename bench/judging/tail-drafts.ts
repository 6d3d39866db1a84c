import { lastOf, seededRandom } from '../../src/base';
import type { Drafter } from '../../src/features/rewrite/drafts';
import { promptTokens } from '../../src/features/rewrite/rewrite-prompt';
import { rewriteRules } from '../../src/features/rewrite/rewrite-rules';
import { sampleTail, unwritten } from '../../src/features/rewrite/tail-sampling';
import type { Models } from '../../src/models/generator';

/** Steering makes a sample dearer, so fewer are drawn in the same time. */
const SAMPLES = 6;

/** The rival of the product's search: the same writer, with the scorer weighing each token. */
export function tailDrafter({ scorer, generator }: Models): Drafter {
  const { vocabulary } = generator;
  return async function* ({ original, shown, neighbours, target }) {
    const prompt = promptTokens(shown, neighbours, target, vocabulary);
    const session = await generator.begin('rewrite', prompt);
    const sampler = { session, vocabulary, scorer, target, random: seededRandom(target.seed) };
    const first = unwritten(lastOf(await scorer.open([], original.context)), target.alpha, SAMPLES);
    for await (const finished of sampleTail(sampler, first, rewriteRules(shown, original.allowed, vocabulary)))
      if (finished.length > 0)
        yield finished.map(({ text, logProbability }) => ({ text: text.trim(), surprise: -logProbability }));
  };
}
