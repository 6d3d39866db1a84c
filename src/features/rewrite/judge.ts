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
  readonly scores: Scores;
  /** The asked way, in the units of `heightOf`. */
  readonly move: number;
  readonly traits: Traits;
}

/** Checks and scores any source's drafts of one sentence. `fits` says whether a version can go back into its markup. */
export function judgeOf(
  scorer: Scorer,
  { original, target, opening, signal }: Brief,
  fits: (text: string) => boolean,
): (drafts: readonly Draft[]) => Promise<Version[]> {
  const seen = new Set<string>();
  const isNew = (text: string) => !seen.has(lettersOf(text)) && Boolean(seen.add(lettersOf(text)));
  return async (drafts) => {
    const allowed = drafts
      .map((draft) => ({ ...draft, text: straightened(withoutCode(draft.text)) }))
      .filter(({ text }) => text.startsWith(opening) && !objectionTo(original, text) && fits(text) && isNew(text));
    const texts = allowed.map(({ text }) => text);
    const read = await scoreAll(scorer, texts, original.context, target, signal);
    return allowed.flatMap((draft, index) => {
      const scores = itemAt(read, index);
      if (swapsFeeling(original, scores, target)) return [];
      const move = moveOf(original.scores, scores, target);
      return { text: draft.text, scores, move, traits: traitsOf(original, target, { ...draft, scores, move }) };
    });
  };
}

function withoutCode(text: string): string {
  return text.includes('`') ? excerptOf(text, 'markdown').text : text;
}
