/** What can be told of a sentence without a model. The probes take these beside the writer's heads. */
import { NARRATOR, type Scene } from '../core/beliefs';
import { bare, isContentWord, stemOf, stemsIn, wordsIn } from '../writing/lexicon';
import type { Sorted } from './questions';

const NEGATION = /\b(?:not|no|never|nobody|nothing)\b|n['’]t\b/i;
const SPEECH = /["“”]|(?:^|\s)[‘']\p{L}/u;
const PRONOUN = /^(?:he|she|him|her|his)$/;
const PLURAL = /^(?:they|them|their|both|we|us|everyone|together)$/;
const FIRST_PERSON = ['i', 'me', 'my', 'we', 'us'];
const TITLE = /^(?:the|a|an|my|mrs?|ms|miss|dr|sir)$/;

const lowerWords = (text: string) => wordsIn(text).map((word) => bare(word).toLowerCase());

/** For each sentence. */
export function cuesOf({ sentences, characters, statements }: Scene): Sorted<number>[] {
  const ofCharacters = characters.map((character) => characterCues(character, sentences));
  return sentences.map((sentence, index) => ({
    statements: statements.map((statement) => statementCues(statement, sentence)),
    characters: ofCharacters.map((own) => own[index] ?? []),
  }));
}

function statementCues(statement: string, sentence: string): number[] {
  const present = stemsIn(sentence);
  const found = wordsIn(statement)
    .filter(isContentWord)
    .map((word) => present.has(stemOf(word)));
  const share = found.filter(Boolean).length / Math.max(1, found.length);
  const marks = [found[0], found.at(-1), share === 0, share === 1];
  return [share, ...marks, NEGATION.test(statement), NEGATION.test(sentence), SPEECH.test(sentence)].map((cue) =>
    Number(cue ?? 0),
  );
}

function characterCues(character: string, sentences: readonly string[]): number[][] {
  const names = character === NARRATOR ? FIRST_PERSON : lowerWords(character).filter((word) => !TITLE.test(word));
  let [wasNamed, leads] = [false, false];
  return sentences.map((sentence, index) => {
    const words = lowerWords(sentence);
    const at = words.findIndex((word) => names.includes(word));
    const has = (pattern: RegExp) => words.some((word) => pattern.test(word));
    const isPronounLed = PRONOUN.test(words[0] ?? '');
    const cues = [at >= 0, at === 0, wasNamed, leads, isPronounLed, has(PRONOUN), has(PLURAL), index === 0];
    wasNamed ||= at >= 0;
    if (!isPronounLed) leads = at >= 0;
    return [...cues, SPEECH.test(sentence)].map(Number);
  });
}
