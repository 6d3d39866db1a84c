import type { Line } from './lines';
import { GREETING, paragraphsOf } from './mail';
import { startsInLowerCase } from './plain/line-breaks';

const SIGNATURE_MARK = '-- ';
const SENT_FROM =
  /^(?:Sent from my (?:\w+ ){0,2}(?:i?Phone|iPad|Android|Galaxy|mobile|device)|Get Outlook for \w+)\.?\s*$/i;
const SIGN_OFF = new RegExp(
  String.raw`^\s*(?:--|(?:(?:kind|kindest|best|warm|warmest|with|thanks(?: and| &)?) )*(?:regards|wishes)|(?:all the |very )?best|` +
    String.raw`(?:(?:many |with )?thanks|thank you)(?: (?:in advance|again|so much|very much|a lot))?|` +
    String.raw`(?:yours )?(?:sincerely|faithfully|truly|respectfully|cordially)(?: yours)?|yours|` +
    String.raw`cheers|warmly|take care|(?:talk|speak) soon|br|rgds|thx)(?:[.!,]?|(?:,| [-–—]) (.+))\s*$`,
  'i',
);
/** Up to four words with capitals and such as "van der", or one word in lower case. */
const NAME =
  /^[-–—~ ]*(?:\p{Ll}+|\p{Lu}[\p{L}'’-]*(?:\.?,? (?:\p{Lu}[\p{L}'’-]*|v[ao]n|de[nr]?|d[aiu]|l[ae]|bin|al)){0,3}(?:(?<= \p{Lu})\.)?)$/u;
const POSTSCRIPT = /^\W*(?:P\.? ?){1,3}S\b/i;
const ADDRESSES_READER = /\byou(?:rs?|rself)?\b/i;
const NARRATES = /\b(?:was|were)\b/;
const FIRST_PERSON = /\b(?:I|[Mm]e|[Mm]y)\b/;
/** A motto: a quotation, and perhaps its author. */
const MOTTO = /^\s*["“].*["”]\s*(?:[-–—~].*)?$/;
const LEGAL_PHRASES = [
  /\b(?:intended|named) (?:recipient|addressee|solely|only)/i,
  /\bif you (?:are not the|have received)/i,
  /\b(?:in error|by mistake)\b/i,
  /\b(?:prohibited|forbidden|unlawful)\b/i,
  /\b(?:unauthori[sz]ed|misuse)\b/i,
  /\b(?:liability|liable)\b/i,
  /\bconfidential/i,
  /\bprivileged\b/i,
  /\bvirus/i,
  /\b(?:disclaimer|unsubscribe)\b/i,
  /\bregistered (?:office|in|number)\b/i,
  /\bviews (?:or opinions )?expressed\b/i,
  /\bconsider the environment\b/i,
];
const ABOUT_THE_MAIL = /\bthis (?:e-?mail|mail|message|communication|transmission)\b|\bintended recipient/i;

/** More than this after a sign-off is no signature: it is the story that a letter stands in. */
const MAX_SIGNATURE_LINES = 14;

/**
 * The lines of a mail's body that are not written for this mail: the sign-off, the signature and a legal footer. What is in
 * doubt is left as the sender's, since an insult that is passed over costs more than a footer that is scored.
 */
export function signatureOf(body: readonly Line[]): Line[] {
  const first = body.findIndex(({ text }) => !GREETING.test(text));
  const greeted = first > 0 ? (body[0]?.text ?? '') : '';
  const signOff = body.findLastIndex((line, index) => index > first && signsOff(line, body[index + 1], greeted));
  const isMarked = body[signOff]?.text === SIGNATURE_MARK;
  const signed = paragraphsOf(signOff < 0 ? [] : body.slice(signOff));
  // A blank line may stand between the sign-off and the name.
  const block = signed
    .splice(0, signed[0]?.length === 1 && !SIGN_OFF.exec(signed[0][0]?.text ?? '')?.[1] ? 2 : 1)
    .flat();
  const isSignature = (lines: readonly Line[]) => isMarked || lines.every(({ text }) => MOTTO.test(text));
  return [
    ...body.filter(({ text }) => SENT_FROM.test(text)),
    ...paragraphsOf(body.slice(first + 1)).flatMap((lines) => footerIn(lines, body[signOff])),
    ...(block.length > MAX_SIGNATURE_LINES && !isMarked ? block.slice(0, 1) : beforeAfterthought(block)),
    ...signed.filter(isSignature).flatMap(beforeAfterthought),
  ];
}

/** "Thanks, Tom" is no sign-off in a mail to Tom, nor is "Thanks!" above anything but a name. */
function signsOff({ text }: Line, next: Line | undefined, greeted: string): boolean {
  if (text === SIGNATURE_MARK) return true;
  const match = SIGN_OFF.exec(text);
  if (!match) return false;
  const sameLine = match[1]?.trim();
  if (sameLine === undefined) return NAME.test(next?.text.trim() ?? '');
  return /^\p{Lu}/u.test(sameLine) && NAME.test(sameLine) && !greeted.includes(sameLine);
}

/** A signature neither speaks to the reader nor tells what happened, and a postscript is no part of it. */
function beforeAfterthought(lines: readonly Line[]): readonly Line[] {
  const afterthought = lines.findIndex(
    ({ text }) =>
      POSTSCRIPT.test(text) ||
      ((ADDRESSES_READER.test(text) || NARRATES.test(text)) && !SIGN_OFF.test(text) && !MOTTO.test(text)),
  );
  return afterthought < 0 ? lines : lines.slice(0, afterthought);
}

/** From a paragraph's first line of legal wording up to its end or a postscript. */
function footerIn(paragraph: readonly Line[], signOff: Line | undefined): readonly Line[] {
  let start = paragraph.findIndex(({ text }) => LEGAL_PHRASES.some((phrase) => phrase.test(text)));
  if (start < 0) return [];
  while (start > 0 && startsInLowerCase(paragraph[start]?.text ?? '')) start--;
  const rest = paragraph.slice(start);
  const postscript = rest.findIndex(({ text }) => POSTSCRIPT.test(text));
  const lines = postscript < 0 ? rest : rest.slice(0, postscript);
  const text = lines.map((line) => line.text).join(' ');
  const phrases = LEGAL_PHRASES.filter((phrase) => phrase.test(text)).length;
  const isBelowSignOff = (lines[0]?.start ?? 0) > (signOff?.start ?? Infinity);
  const signs = [isBelowSignOff && !ADDRESSES_READER.test(text), ABOUT_THE_MAIL.test(text), phrases > 1, phrases > 2];
  return !FIRST_PERSON.test(text) && signs.filter(Boolean).length >= 2 ? lines : [];
}
