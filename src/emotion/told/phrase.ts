/**
 * A phrase is a regular expression in lower case, with the word by which it is looked up in angle brackets:
 * `ill at <ease>`, or `<lose|lost> heart`. The names of `PARTS` stand for their patterns.
 */

/** The text on each side of a word, as far as any phrase reaches, with straight quotation marks. */
export interface Sides {
  readonly before: string;
  readonly after: string;
}

export interface Phrase {
  readonly words: readonly string[];
  /** How many characters it takes in on each side of its word, if it is there. */
  reach(sides: Sides): { readonly before: number; readonly after: number } | undefined;
}

const PARTS: Readonly<Record<string, string>> = {
  BE: "(?:\\b(?:am|is|are|was|were|been|being|be|seem(?:s|ed)?|look(?:s|ed)?|sound(?:s|ed)?|gr[eo]w|grown|growing|got|gets?|getting|bec[ao]me)(?:n't)?|'m|'re|'s)",
  DEGREE:
    '(?:(?:so|very|too|quite|rather|a bit|a little|more|less|most|much|as|that|pretty|still|not|never|also|just|all|both|always|almost|now|half|dead|\\w+ly) ){0,3}',
  FEEL: '\\b(?:feel|feels|feeling|felt)',
  THEIR: '(?:my|your|his|her|our|their)',
  THEM: '(?:me|you|him|her|us|them)',
};

export function patternOf(source: string): RegExp {
  return new RegExp(
    source.replace(/[A-Z]{2,}/g, (name) => PARTS[name] ?? name),
    'i',
  );
}

export function phraseOf(source: string): Phrase {
  const [, left = '', words = '', right = ''] = /^(.*)<([a-z|]+)>(.*)$/.exec(source) ?? [];
  const [before, after] = [patternOf(`(?:\\b|(?<!\\w))${left}$`), patternOf(`^${right}(?<!\\w(?=\\w))`)];
  return {
    words: words.split('|'),
    reach(sides) {
      const next = after.exec(sides.after);
      const previous = next && before.exec(sides.before);
      return previous ? { before: previous[0].length, after: next[0].length } : undefined;
    },
  };
}
