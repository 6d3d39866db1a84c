import { wordSet } from '../../base';
import { opensSentence } from './abbreviations';

export const SPEECH_VERBS =
  wordSet(`said says asked asks cried cries replied replies answered answers whispered whispers shouted
  shouts called calls exclaimed exclaims demanded demands inquired enquired muttered mutters murmured murmurs yelled yells
  screamed screams snapped snaps added adds repeated repeats continued insisted insists begged begs pleaded pleads gasped
  stammered wondered wonders thought thinks echoed urged protested suggested retorted returned roared hissed growled
  barked bellowed shrieked sobbed wailed moaned groaned breathed interrupted queried questioned ventured remarked observed
  declared announced warned ordered commanded prompted pressed teased offered told tells blurted responded persisted
  faltered began explained admitted agreed objected countered snarled spluttered squealed whimpered mumbled wrote
  say ask cry reply answer whisper shout yell`);
const NAME_WORD = String.raw`\p{Lu}[\p{L}'’-]*\.?`;
const TAG = new RegExp(
  String.raw`^(${NAME_WORD}(?: (?:of |the |de |van |von )?${NAME_WORD}){0,3}) (?:\p{Ll}+ly |had |would |almost |once |then )?(\p{Ll}+)(?! nothing| no more| not\b| of\b| to (?:\p{Ll}+ ){2})\b`,
  'u',
);

/** Whether the text after a quotation names its speaker, as "Mara asked" does and "Mara turned" does not. */
export function opensWithDialogueTag(text: string): boolean {
  const [, speaker, verb = ''] = TAG.exec(text) ?? [];
  if (speaker === undefined) return false;
  // A tag would have "she" in lower case.
  if (speaker !== 'I' && opensSentence(speaker)) return false;
  return SPEECH_VERBS.has(verb) || /^\S+ (?:wanted to know|went on|broke in|put in|burst out)\b/.test(text);
}
