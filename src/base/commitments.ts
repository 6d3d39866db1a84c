import { countOf } from './words';

/** Each entry is one thing to say, in any of its forms. */
const COMMITMENTS = {
  certainty: [
    "will|shall|won't|going to|gonna|(?<=')ll",
    'must',
    'definitely|certainly|surely|undoubtedly|inevitabl[ey]',
  ],
  promise: [
    String.raw`promise[sd]?|guarantee\w*|vow(?:s|ed|ing)?|sw(?:ear|ore)\w*|pledg\w+|assure[sd]?|ensur\w+|commit(?:s|ted)?`,
    String.raw`refund\w*`,
    String.raw`compensat\w+`,
  ],
  admission: [
    String.raw`(?<!\b(?:a|the|that|th[eo]se|his|her|their) )sorry(?! to (?:say|report|find))|apolog\w+`,
    String.raw`admit\w*|confess\w*`,
    String.raw`(?<!to a )fault|blame\w*|liab\w+|neglig\w+|guilty`,
    String.raw`(?<=\b(?:my|our) )(?:mistakes?|errors?|oversight)`,
    String.raw`forgot\w*`,
  ],
};
const OWNED = String.raw`\b(?:i|we|my|our)(?:'m|'re|'ve| am| are| have)?(?:,? \w+ly,?| own)?[ ']`;

export type Commitment = keyof typeof COMMITMENTS;

/** Whether a text says something of this kind that `given` does not, or says in the writer's name what another did. */
export function commits(kind: Commitment, text: string, given: string): boolean {
  return COMMITMENTS[kind].some((words) =>
    [String.raw`\b`, OWNED].some((lead) => {
      const pattern = new RegExp(String.raw`${lead}(?:${words})\b`, 'gi');
      return countOf(pattern, text) > countOf(pattern, given);
    }),
  );
}
