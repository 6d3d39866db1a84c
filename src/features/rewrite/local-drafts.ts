import { seededRandom } from '../../base';
import { wordChanges } from '../../base/word-changes';
import type { TextGenerator } from '../../models/generator';
import type { Brief, Drafter } from './drafts';
import { searchEdits } from './edit-search';
import { END, promptTokens } from './rewrite-prompt';
import { rewriteRules, showingRules } from './rewrite-rules';

const SAMPLES = 12;
/** Some fail the checks, or repeat another. */
const SPARE_SAMPLES = 2;
/** In nats. An act takes more new words than a sharper verb does. */
const MAX_SHOWING_SURPRISE = 15;

/** One of Undertone's own writers, with its adapter. */
export function localDrafter(generator: TextGenerator): Drafter {
  const { vocabulary } = generator;
  return async function* (brief) {
    const { neighbours, target, refining, signal } = brief;
    const sentence = refining?.way === 'stronger' ? refining.text : brief.shown;
    const prompt = promptTokens(sentence, neighbours, target, vocabulary);
    const opening = openingOf(brief);
    const copied = [refining?.way === 'similar' ? refining.text : sentence, brief.original.text, opening].find((text) =>
      text.startsWith(opening),
    );
    const rules = rewriteRules(sentence, brief.original.allowed, vocabulary);
    const search = {
      session: await generator.begin(target.shows ? 'show' : 'rewrite', prompt, signal),
      vocabulary,
      rules: target.shows ? showingRules(rules, vocabulary) : rules,
      maxSurprise: target.shows ? MAX_SHOWING_SURPRISE : undefined,
      random: seededRandom(target.seed),
      copy: vocabulary.encode(` ${copied ?? ''}${END}`),
    };
    const kept = opening ? vocabulary.encode(` ${opening}`).length : 0;
    for await (const finished of searchEdits(search, kept, Math.max(SAMPLES, target.count + SPARE_SAMPLES)))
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
