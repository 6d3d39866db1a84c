import { itemAt, straightened } from '../../base';
import { lettersOf } from '../../base/lexicon';
import type { Scorer, Scores } from '../../emotion';
import type { Brief, Draft } from './drafts';
import { excerptOf } from './excerpt';
import { moveOf, scoreAll } from './movement';
import { objectionTo, swapsFeeling } from './objections';
import { traitsOf, type Traits } from './traits';

/** A rewrite of one sentence that has passed the checks, and that the scorer has read. */
export interface Version {
  readonly text: string;
  /** With its markup. */
  readonly source: string;
  readonly scores: Scores;
  /** The asked way, in the units of `heightOf`. */
  readonly move: number;
  readonly traits: Traits;
}

const MARKUP = /[`*_]/;

/** Checks and scores any source's drafts of one sentence. `sourceFor` puts one back into its markup, if it can. */
export function judgeOf(
  scorer: Scorer,
  { original, target, opening, signal }: Brief,
  sourceFor: (text: string, draft: string) => string | undefined,
): (drafts: readonly Draft[]) => Promise<Version[]> {
  const seen = new Set<string>();
  const isNew = (text: string) => !seen.has(lettersOf(text)) && Boolean(seen.add(lettersOf(text)));
  return async (drafts) => {
    const allowed = drafts.flatMap((draft) => {
      const isMarked = MARKUP.test(draft.text) && !MARKUP.test(original.text);
      const text = straightened(isMarked ? excerptOf(draft.text, 'markdown').text : draft.text);
      const source = text.startsWith(opening) && !objectionTo(original, text) && sourceFor(text, draft.text);
      return source && isNew(text) ? { ...draft, text, source } : [];
    });
    const texts = allowed.map(({ text }) => text);
    const read = await scoreAll(scorer, texts, original.context, target, signal);
    return allowed.flatMap((draft, index) => {
      const scores = itemAt(read, index);
      if (swapsFeeling(original, scores, target)) return [];
      const move = moveOf(original.scores, scores, target);
      return {
        text: draft.text,
        source: draft.source,
        scores,
        move,
        traits: traitsOf(original, target, { ...draft, scores, move }),
      };
    });
  };
}
