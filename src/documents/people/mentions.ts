import { matchesOf, wordSet } from '../../base';
import { isContentWord } from '../../base/lexicon';
import { opensSentence } from '../prose/abbreviations';
import { SPEECH_VERBS } from '../prose/dialogue';
import { ADDRESSES, HUMAN_VERBS, PERSON_NOUNS, PRONOUNS, TITLES, type Gender } from './person-words';
import type { Speech } from './speech';

/** Words that may stand for a person. Only the whole book can tell whether a name is a person's. */
export interface Mention {
  /** A role is "the doctor" or "her father", and an address is "sir". */
  readonly form: 'name' | 'role' | 'pronoun' | 'I' | 'address';
  readonly text: string;
  readonly gender: Gender;
  /** The last two are inside quotation marks. */
  readonly use: 'tag' | 'subject' | 'owner' | 'object' | 'addressed' | 'quoted';
  /** Which of its paragraph's sentences it is in. */
  readonly sentence: number;
  /** It starts a sentence, so its capital says nothing. */
  readonly opens: boolean;
  /** A verb follows that is mostly said of people. */
  readonly acts: boolean;
  /** It follows "in" or "the", as a place or a thing does. */
  readonly isThing: boolean;
  /** It is a role with "a": someone new. */
  readonly isNew: boolean;
  /** It says who the mention before it is, as in "the clerk, Dobbs," or "Dobbs, the clerk,". */
  readonly isApposed: boolean;
}

interface Token {
  readonly text: string;
  /** In lower case, and without the 's of a possessive or the 'd of a contraction. */
  readonly word: string;
  readonly isQuoted: boolean;
  readonly sentence: number;
  readonly isWord: boolean;
  readonly isCapital: boolean;
  readonly clitic: string;
}

const TOKEN =
  /(?:Mrs?|Ms|Mx|Dr|St|Prof|Rev|Capt|Col|Lt|Sgt|Mme|Mlle|Fr|[A-HJ-Z])\.(?= \p{Lu})|\p{L}[\p{L}\p{M}]*(?:[-'’]\p{L}[\p{L}\p{M}]*)*|--|[^\s\p{L}"“”‘’'«»_]/gu;
const CLITIC = /['’](?:s|d|ll|m|ve|re)$/;
const FIRST_PERSON = wordSet('i me my myself');
const DETERMINERS = wordSet('the a an my his her our their');
const PARTICLES = wordSet('de du da di del la le van von der bin al');
/** The adjectives that tell one man from another, and stay in his name. */
const TELLING = wordSet('old young little big fat tall first second elder older younger');
const ENDEARMENTS = wordSet('poor old little young dear dearest my good darling');
const INTERJECTIONS = wordSet('oh o ah yes no well now you hello hi hey morning night thanks please sorry goodbye bye');
const CLAUSE_OPENERS = wordSet(`and but or so yet then when while as if that because though although until till before
  after since where whether now once which what how why thought knew`);
const PLACE_WORDS = wordSet('in into the at near from through across');
const AUXILIARIES = wordSet('had has would almost then only just finally');
const PHRASAL = wordSet('went goes broke breaks put puts burst cut cuts chimed');
/** How many tokens a tag may lie before its quotation. */
const LEAD_IN = 14;
const MAX_NAME_WORDS = 5;

const known = new WeakMap<Speech, Mention[]>();

/** In reading order. They are worked out once for each paragraph. */
export function mentionsOf(speech: Speech): Mention[] {
  const mentions = known.get(speech) ?? mentionsIn(tokensOf(speech));
  known.set(speech, mentions);
  return mentions;
}

function tokensOf({ text: paragraph, sentences, quotations }: Speech): Token[] {
  const tokens: Token[] = [];
  let [sentence, quotation] = [0, 0];
  for (const { 0: whole, index } of matchesOf(TOKEN, paragraph)) {
    while ((sentences[sentence]?.end ?? Infinity) <= index) sentence++;
    while ((quotations[quotation]?.end ?? Infinity) <= index) quotation++;
    const clitic = ((whole.includes('’') || whole.includes("'")) && CLITIC.exec(whole)?.[0].slice(1)) || '';
    const text = clitic ? whole.slice(0, -clitic.length - 1) : whole;
    const lower = text.toLowerCase();
    const isCapital = !lower.startsWith(text.charAt(0));
    tokens.push({
      text,
      word: isCapital && lower.endsWith('.') ? lower.slice(0, -1) : lower === 'ma’am' ? "ma'am" : lower,
      isQuoted: (quotations[quotation]?.start ?? Infinity) <= index,
      sentence,
      isWord: isCapital || (lower >= 'a' && lower < '\u2000'),
      isCapital,
      clitic,
    });
  }
  return tokens;
}

type Phrase = Pick<Mention, 'form' | 'text' | 'gender'> & { readonly end: number };

function mentionsIn(tokens: readonly Token[]): Mention[] {
  const mentions: Mention[] = [];
  let lastEnd: number | undefined;
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at];
    const phrase = token?.isWord && phraseAt(tokens, at, token);
    if (!phrase) continue;
    const owner = phrase.form === 'role' && token.isCapital && /^(.+)'s /.exec(phrase.text)?.[1];
    const use = token.isQuoted ? useInSpeech(tokens, at, phrase) : useInNarration(tokens, at, phrase);
    if (phrase.form === 'address' && use !== 'addressed') continue;
    const { form, text, gender, end } = phrase;
    const before = tokens[at - 1];
    const mention: Mention = {
      form,
      text,
      gender,
      use,
      sentence: token.sentence,
      opens: startsSentence(tokens, at),
      acts: HUMAN_VERBS.has(tokens[end]?.word ?? '') || SPEECH_VERBS.has(tokens[end]?.word ?? ''),
      isThing: PLACE_WORDS.has(before?.word ?? ''),
      isNew: token.word === 'a' || token.word === 'an',
      isApposed:
        lastEnd === at - 1 && before?.text === ',' && /^[,.]$/.test(tokens[end]?.text ?? '') && !token.isQuoted,
    };
    if (owner)
      mentions.push({ ...mention, form: 'name', text: owner, gender: 0, use: 'owner', opens: false, acts: false });
    mentions.push(mention);
    lastEnd = token.isQuoted ? undefined : end;
    at = end - 1;
  }
  return mentions;
}

function startsSentence(tokens: readonly Token[], at: number): boolean {
  const [before, token] = [tokens[at - 1], tokens[at]];
  return (
    !before || before.sentence !== token?.sentence || before.isQuoted < token.isQuoted || '.!?:'.includes(before.text)
  );
}

function phraseAt(tokens: readonly Token[], at: number, token: Token): Phrase | undefined {
  const { word, isQuoted } = token;
  if (isQuoted) {
    const gender = ADDRESSES.get(word);
    return nameAt(tokens, at) ?? (gender ? { form: 'address', text: word, gender, end: at + 1 } : undefined);
  }
  const role = DETERMINERS.has(word) && roleAt(tokens, at, at + 1, word === 'a' || word === 'an' ? 'the' : word);
  if (role) return role;
  const gender = PRONOUNS.get(word);
  if (gender) return { form: 'pronoun', text: word, gender, end: at + 1 };
  if (FIRST_PERSON.has(word)) return { form: 'I', text: word, gender: 0, end: at + 1 };
  const name = nameAt(tokens, at);
  return (name && tokens[name.end - 1]?.clitic === 's' && roleAt(tokens, at, name.end, `${name.text}'s`)) || name;
}

function nameAt(tokens: readonly Token[], at: number): Phrase | undefined {
  const first = tokens[at];
  if (
    !first?.isCapital ||
    first.word === 'i' ||
    /^(?:every|some|no|any)(?:body|one)$/.test(first.word) ||
    /['’]t$/.test(first.word)
  )
    return undefined;
  const isEveryday = opensSentence(first.text) || !isContentWord(first.word) || INTERJECTIONS.has(first.word);
  const isLikeName = first.text.endsWith('.') || first.word === 'will' || first.word === 'don';
  if ((isEveryday && !isLikeName) || (ENDEARMENTS.has(first.word) && startsSentence(tokens, at))) return undefined;
  let end = at + 1;
  const continues = (next?: Token) =>
    next?.isCapital && next.word !== 'i' && next.sentence === first.sentence && next.isQuoted === first.isQuoted;
  while (end - at < MAX_NAME_WORDS && !tokens[end - 1]?.clitic)
    if (continues(tokens[end])) end++;
    else if (PARTICLES.has(tokens[end]?.text ?? '') && continues(tokens[end + 1])) end += 2;
    else break;
  const text = tokens
    .slice(at, end)
    .map((token) => token.text)
    .join(' ');
  return { form: 'name', text, gender: TITLES.get(first.word) ?? 0, end };
}

/** "The old man" or "Nora's father". In a tag any noun will do: "said the Hatter". */
function roleAt(tokens: readonly Token[], start: number, from: number, owner: string): Phrase | undefined {
  const words = [owner];
  for (let end = from + 1; end <= from + 3; end++) {
    const token = tokens[end - 1];
    if (!token?.isWord || token.isQuoted) return undefined;
    const next = tokens[end];
    if (token.isCapital) {
      const name = owner === 'the' && !/^(?:mrs?|ms|miss)$/.test(token.word) && nameAt(tokens, end - 1);
      const gender = name && (PERSON_NOUNS.get(tokens[name.end - 1]?.word ?? '') ?? name.gender);
      return name ? { form: 'name', text: `the ${name.text}`, gender: gender || 0, end: name.end } : undefined;
    }
    const gender = PERSON_NOUNS.get(token.word);
    const isLast = !!token.clitic || !next || !(PERSON_NOUNS.has(next.word) || (next.isCapital && !next.isQuoted));
    const isPerson = gender !== undefined && (token.word !== 'other' || isTag(tokens, start, end));
    const isNoun =
      !next ||
      next.isQuoted ||
      !isContentWord(next.word) ||
      SPEECH_VERBS.has(next.word) ||
      /(?:ly|ing)$/.test(next.word);
    const mayBeOne = isNoun && !TELLING.has(token.word) && !token.clitic && !/[^s]s$|men$/.test(token.word);
    if (isLast && (isPerson || (mayBeOne && isTag(tokens, start, end, true))))
      return { form: 'role', text: [...words, token.word].join(' '), gender: gender ?? 0, end };
    if (!isContentWord(token.word) || token.clitic) return undefined;
    if (TELLING.has(token.word)) words.push(token.word);
  }
  return undefined;
}

function useInSpeech(tokens: readonly Token[], at: number, { end }: Phrase): Mention['use'] {
  let start = at;
  while (ENDEARMENTS.has(tokens[start - 1]?.word ?? '')) start--;
  const [before, after] = [tokens[start - 1], tokens[end]];
  const isSetOff = (token?: Token) => !token?.isWord || !token.isQuoted;
  const isAddressed = (isSetOff(before) || INTERJECTIONS.has(before?.word ?? '')) && isSetOff(after);
  return isAddressed && !tokens[end - 1]?.clitic ? 'addressed' : 'quoted';
}

function useInNarration(tokens: readonly Token[], at: number, { form, text, end }: Phrase): Mention['use'] {
  if (/^(?:his|my|her)$/.test(text) && (text !== 'her' || isContentWord(tokens[end]?.word ?? ''))) return 'owner';
  const isPronoun = form === 'pronoun' || form === 'I';
  if (isPronoun && !/^(?:s?he|i)$/.test(text)) return 'object';
  if (!isPronoun && tokens[end - 1]?.clitic === 's') return 'owner';
  let start = at;
  while (ENDEARMENTS.has(tokens[start - 1]?.word ?? '')) start--;
  if (isTag(tokens, start, end)) return 'tag';
  const [before, after] = [tokens[start - 1], tokens[end]];
  const opensClause = !before?.isWord || before.isQuoted || CLAUSE_OPENERS.has(before.word) || /ly$/.test(before.word);
  const hasVerb = !!after && (/ed$|^(?:was|had|is|has)$/.test(after.word) || HUMAN_VERBS.has(after.word));
  const isSubject =
    isPronoun || (opensClause && after?.word !== '.') || (hasVerb && !/^(?:of|with|to)$/.test(before?.word ?? ''));
  if (!isSubject) return 'object';
  return leadsToSpeech(tokens, end) ? 'tag' : 'subject';
}

/** Whether the tokens from `start` to `end` name the speaker of the quotation just before them. */
function isTag(tokens: readonly Token[], start: number, end: number, needsSpeechVerb = false): boolean {
  /** The mark with which the quotation ends, if one ends before this token. */
  const markBefore = (at: number) => {
    const near = [tokens[at - 1], tokens[at - 2]];
    if (near[0]?.isQuoted) return near[0].text;
    return near[1]?.isQuoted && !near[0]?.isWord ? near[0]?.text : undefined;
  };
  const isVerb = (at: number, mark: string) => {
    const { word = '', isWord, isCapital } = tokens[at] ?? {};
    if (!isWord || isCapital || /^hears?d?$/.test(word)) return false;
    if (/^(?:nothing|not|no|of|about)$/.test(tokens[at + 1]?.word ?? '') && mark !== ',') return false;
    return SPEECH_VERBS.has(word) || (!needsSpeechVerb && mark === ',');
  };
  const direct = markBefore(start);
  if (direct !== undefined) {
    const word = tokens[end]?.word ?? '';
    const verb = AUXILIARIES.has(word) || word.endsWith('ly') ? end + 1 : end;
    const isLower = !tokens[start]?.isCapital && !needsSpeechVerb;
    if (direct === '.') return !needsSpeechVerb && isLower;
    return isLower || isVerb(end, direct) || isVerb(verb, direct) || (!needsSpeechVerb && PHRASAL.has(word));
  }
  const verb = PHRASAL.has(tokens[start - 2]?.word ?? '') ? start - 2 : start - 1;
  const mark = markBefore(verb);
  const { word = '', isCapital } = tokens[verb] ?? {};
  if (mark === undefined || isCapital || word === 'told' || word === 'tells') return false;
  return SPEECH_VERBS.has(word) || PHRASAL.has(word) || word.endsWith('ed');
}

/** "Mara put down her cup and said," and a quotation. */
function leadsToSpeech(tokens: readonly Token[], from: number): boolean {
  let hasVerb = false;
  for (let at = from; at < from + LEAD_IN; at++) {
    const token = tokens[at];
    if (!token) return false;
    if (token.isQuoted) return hasVerb && ',:'.includes(tokens[at - 1]?.text ?? '.');
    if (
      '.!?;'.includes(token.text) ||
      (!hasVerb && (token.isCapital || /^(?:s?he|someone|somebody)$/.test(token.word)))
    )
      return false;
    hasVerb ||= SPEECH_VERBS.has(token.word) || PHRASAL.has(token.word) || token.word === 'saying';
  }
  return false;
}
