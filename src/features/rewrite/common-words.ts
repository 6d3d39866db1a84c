import { capitalised, wordSet } from '../../base';
import { bare, isContentWord } from '../../base/lexicon';
import type { Vocabulary } from '../../models/generator';

const PREFIX = /^(?:un|re|dis|mis|over|under|out|non|pre)(?=.{4})/;
const SUFFIX = /(?:ingly|edly|ing|ers?|ed|es|s|est|ily|ly|ness|ments?|ful(?:ly)?|less(?:ly)?|able|ish|y)$/;
const EXCLAMATIONS =
  wordSet(`ah alas argh aargh arrgh aw bah blah boo bravo btw crap damn dang darn ffs fml gah gee go god good gosh
  grr ha haha hell hey hmm idk im jeez lmao lol man meh nope ok okay omfg omg ooh oops ouch pfft phew shh shit sigh smh stfu tbh
  ugh uh um urgh wow wtf yay yikes`);

/** A word is a name if its capitalised token ranks this many times higher, as "John" does. */
const NAME_RANKS = 3;

/**
 * Whether a word in lower case is an everyday one. The vocabulary serves as the dictionary: it has a token for each of
 * some 20,000 words, and the rest of everyday English is one of those with a prefix or an ending.
 */
export function commonWords(vocabulary: Vocabulary): (word: string) => boolean {
  /** The commoner a token, the lower its number. */
  const rankOf = (word: string) => {
    const [token = Infinity, more] = vocabulary.encode(` ${word}`);
    return more === undefined ? token : Infinity;
  };
  const isWord = (word: string) => word.length > 2 && rankOf(word) < NAME_RANKS * rankOf(capitalised(word));
  const rootsOf = (word: string) => {
    const root = word.replace(SUFFIX, '');
    return root === word ? [word] : [word, root, `${root}e`, root.replace(/(.)\1$/, '$1'), root.replace(/i?$/, 'y')];
  };
  const decide = (word: string) => {
    if (!isContentWord(word) || EXCLAMATIONS.has(word.replace(/(.)\1+$/, '$1')) || EXCLAMATIONS.has(word)) return true;
    const spellings = [word, word.replace(PREFIX, ''), word.replace(/is(?=e|ing)/, 'iz').replace('our', 'or')];
    return spellings.flatMap(rootsOf).some(isWord);
  };
  const known = new Map<string, boolean>();
  return (given) => {
    const word = bare(given);
    const isCommon = known.get(word) ?? decide(word);
    known.set(word, isCommon);
    return isCommon;
  };
}
