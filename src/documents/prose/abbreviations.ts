import { wordSet } from '../../base';

/** A name follows. */
const TITLES = wordSet(`mr mrs ms mx messrs mme mlle dr prof rev fr hon pres gov sen rep gen col maj capt cpt lt lieut
  sgt cpl pvt adm cmdr supt insp det st ste mt ft`);
/** Titles that also end an address or a measure. */
const ALSO_LAST = wordSet('st dr ft mt gen rep col rev det');
const CONNECTIVES = wordSet('e.g i.e eg ie cf viz vs v approx incl esp');
/** Ordinary words, or short for something only before a number. */
const BEFORE_NUMBERS = wordSet(
  'no nos n° nº art fig figs ch chap sec sect para op ex ext ref tel ca min max est eq pop',
);
/** Ordinary words unless capitalised. */
const CAPITALISED = wordSet('mar sat sun wed mon ill mass miss wash penn co');
const OTHERS =
  wordSet(`etc al inc ltd corp bros assn dept univ esq jr sr ave blvd rd hwy apt jan feb apr jun jul aug sep
  sept oct nov dec tue tues thu thur thurs fri calif fla vol vols ed eds pp ibid misc oz lb lbs yd yds hr hrs mins yr yrs
  sq govt ph.d`);
const DOTTED = /^(?:\p{L}{1,2}\.)+\p{L}{1,2}$/u;
const NO_VOWELS = /^[b-df-hj-np-tv-xz]{2,4}$/i;

/** Words that are seldom capitalised except to start a sentence. */
const STARTERS = wordSet(`a after all also although an and another any anyway are as at because before both but by can
  could did do does each even every everyone everything finally for from had has have he her here his how however i if in
  instead is it its just later let many maybe meanwhile most my never no nobody none not nothing now oh on once one only
  or our perhaps please she should since so some someone something sometimes soon still such suddenly thank thanks that
  the their then there these they this those though thus to today we well were was what when where which while who why
  with would yes yet you your`);

export function isTitle(word: string): boolean {
  return /^\p{Lu}/u.test(word) && TITLES.has(word.toLowerCase());
}

/** Whether more of the sentence always follows this abbreviation, given without its last full stop. */
export function leadsOn(word: string): boolean {
  const lower = word.toLowerCase();
  if (ALSO_LAST.has(lower)) return false;
  return TITLES.has(lower) || CONNECTIVES.has(word) || (word.includes('.') && CONNECTIVES.has(lower));
}

export function isAbbreviation(word: string): boolean {
  const lower = word.toLowerCase();
  if (CAPITALISED.has(lower)) return word !== lower || lower === 'co';
  return TITLES.has(lower) || OTHERS.has(lower) || DOTTED.test(word) || /^\p{L}$/u.test(word);
}

export function abbreviatesBeforeNumber(word: string): boolean {
  return BEFORE_NUMBERS.has(word.toLowerCase()) || NO_VOWELS.test(word);
}

/** Whether a text opens with a capitalised word that is no name or initial. */
export function opensSentence(text: string): boolean {
  const word = /^\p{Lu}\p{L}+|^\p{Lu}(?![.&-])/u.exec(text)?.[0];
  return word !== undefined && (STARTERS.has(word.toLowerCase()) || /^\p{L}+n['’]t\b/u.test(text));
}
