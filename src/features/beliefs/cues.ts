/** What can be told of a sentence without a model. The probes take these beside the generator's heads. */
import { bare, isContentWord, stemOf, wordsIn } from '../../base/lexicon';
import type { Sorted } from './questions';
import { NARRATOR, type Scene } from './types';

const NEGATION = /\b(?:not|no|never|nobody|nothing)\b|n['’]t\b/i;
const SPEECH = /["“”]|(?:^|\s)[‘']\p{L}/u;
const LINKING = /^(?:is|are|was|were|am|has|have|had|does|did|holds?|contains?|lies)(?:n't)?$/;
/** Where a statement's subject ends. Without one of these, that is before its last word. */
const VERB = new RegExp(`${LINKING.source}|^[a-z]+ed$|^(?:will|can|stole|took|wrote|broke|won|ate|sent|left)$`);
const GOAL = /^(?:to|into|in|inside|on|onto|under|behind|at)$/;
const SOURCE = /^(?:from|out|off|left|instead|without)$/;
const THING = /^(?:it|them)$/;
/** In words: how far back a preposition or a negation counts. */
const REACH = 4;
const PRONOUN = /^(?:he|she|him|her|his)$/;
const PLURAL = /^(?:they|them|their|both|we|us|everyone|together)$/;
const FIRST_PERSON = ['i', 'me', 'my', 'we', 'us'];
const TITLE = /^(?:the|a|an|my|mrs?|ms|miss|dr|sir)$/;

const lowerWords = (text: string) => wordsIn(text).map((word) => bare(word).toLowerCase());

/** For each sentence. */
export function cuesOf({ sentences, characters, statements }: Scene): Sorted<number>[] {
  const ofCharacters = characters.map((character) => characterCues(character, sentences));
  return sentences.map((sentence, index) => ({
    statements: statements.map((statement) => statementCues(statement, sentence, sentences[index - 1] ?? '')),
    characters: ofCharacters.map((own) => own[index] ?? []),
  }));
}

/** The probes hardly notice a negation, so such a statement is read as its opposite, and the answer turned round. */
export function isNegated(statement: string): boolean {
  return NEGATION.test(statement);
}

/** Whether the sentence names what the statement is about and what it says of that, and after which words. */
function statementCues(statement: string, sentence: string, earlier: string): number[] {
  const own = wordsIn(statement);
  const verb = own.findIndex((word, at) => at > 0 && VERB.test(word));
  const stemsOf = (some: string[]) =>
    some
      .filter((word) => !LINKING.test(word) && (isContentWord(word) || /\d/.test(word) || word === own.at(-1)))
      .map(stemOf);
  const [subject, predicate] = [stemsOf(own.slice(0, verb)), stemsOf(own.slice(verb))];
  const words = wordsIn(sentence.toLowerCase());
  const stems = words.map(stemOf);
  const shareOf = (wanted: string[], among = stems) =>
    wanted.filter((stem) => among.includes(stem)).length / Math.max(1, wanted.length);
  const [about, key] = [stems.lastIndexOf(subject.at(-1) ?? ''), stems.lastIndexOf(predicate.at(-1) ?? '')];
  const follows = (pattern: RegExp, at = key) =>
    at >= 0 && words.slice(Math.max(0, at - REACH), at).some((word) => pattern.test(word));
  const isWhole = shareOf(predicate) === 1;
  const hasOtherPlace = words.some(
    (word, at) => GOAL.test(word) && shareOf(predicate, stems.slice(at, at + REACH + 1)) < 1,
  );
  const isOfIt = about >= 0 || words.some((word) => THING.test(word));
  const before = wordsIn(earlier).map(stemOf);
  return [
    ...[shareOf(subject), about >= 0, isOfIt, shareOf(subject, before), shareOf(predicate, before)],
    ...[shareOf(predicate), key >= 0, isWhole, isWhole && isOfIt, !isWhole && isOfIt && hasOtherPlace],
    ...[
      isWhole && follows(GOAL),
      follows(SOURCE),
      follows(NEGATION),
      follows(NEGATION, about),
      key >= 0 && key < about,
    ],
    ...[
      own.slice(verb).some((word) => GOAL.test(word)),
      NEGATION.test(sentence),
      SPEECH.test(sentence),
      isNegated(statement),
    ],
  ].map(Number);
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
