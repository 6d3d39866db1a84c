import type { Span } from '../../base';
import { linesOf, type Line } from './lines';

export const QUOTED = /^\s{0,3}>/;
const HEADER = /^\**(?:From|To|Cc|Bcc|Sent|Date|Subject|Reply-To):/i;
/** A mail program wraps a long one, so only its end is sure to be on the line. */
const ATTRIBUTION_END = /\b(?:wrote|writes):\s*$/;
const ATTRIBUTION_START = /^On .*\d/;
/** What tells a mail program's line from a story's "On 3 May 1860, she wrote:". */
const TIME_OR_ADDRESS = /\d:\d\d|\S@\S/;
const HISTORY = /^(?:-{2,} ?(?:Original|Forwarded) message ?-{2,}|Begin forwarded message:)\s*$/i;
const SIGNATURE_MARK = /^(?:-- ?|Sent from my \w.{0,30}|Get Outlook for \w+)$/;
const SIGN_OFF =
  /^(?:(?:(?:kind|best|warm|warmest|with) )*(?:regards|wishes)|(?:all the |very )?best|cheers|(?:many )?thanks|thank you|(?:yours )?(?:sincerely|faithfully|truly)|yours|sincerely yours)(?:[,.!]|, [\p{L}.]+)?\s*$/iu;
const MAX_NAME_WORDS = 6;

/** More than this after a sign-off is no signature: it is the story that a letter stands in. */
const MAX_SIGNATURE_LINES = 14;

/** The line that a mail program puts above what a reply quotes. */
export function introducesMail(line: string): boolean {
  return ATTRIBUTION_START.test(line) && ATTRIBUTION_END.test(line) && TIME_OR_ADDRESS.test(line);
}

/** The parts of a mail that its writer is not writing now: headers, quoted replies, earlier mails and the signature. */
export function borrowedSpans(source: string): Span[] {
  const lines = [...linesOf(source)].filter(({ text }) => text.trim() !== '');
  const top = lines.findIndex(({ text }) => !HEADER.test(text));
  const isAttribution = (index: number) =>
    [0, 1].some(
      (more) =>
        ATTRIBUTION_START.test(lines[index]?.text ?? '') && ATTRIBUTION_END.test(lines[index + more]?.text ?? ''),
    );
  // An earlier mail that is not marked line by line runs to the end.
  const history = lines.findIndex(({ text }, index) => {
    const following = lines.slice(index + 1, index + 3).map((line) => line.text);
    if (isAttribution(index))
      return TIME_OR_ADDRESS.test(text + (following[0] ?? '')) && !following.some((line) => QUOTED.test(line));
    return HISTORY.test(text) || (index > top && /^\**From:/.test(text) && HEADER.test(following[0] ?? ''));
  });
  const isQuotation = ({ text }: Line, index: number) =>
    QUOTED.test(text) ||
    isAttribution(index) ||
    (ATTRIBUTION_END.test(text) && QUOTED.test(lines[index + 1]?.text ?? ''));
  const own = lines.filter(
    (line, index) => top >= 0 && index >= top && (history < 0 || index < history) && !isQuotation(line, index),
  );
  const signature = own.findIndex(
    ({ text }, index) =>
      text === '-- ' ||
      (index > 0 &&
        own.length - index <= MAX_SIGNATURE_LINES &&
        (SIGNATURE_MARK.test(text) || (SIGN_OFF.test(text) && isName(own[index + 1]?.text ?? '')))),
  );
  const written = new Set(signature < 0 ? own : own.slice(0, signature));
  return lines.filter((line) => !written.has(line)).map(({ start, end }) => ({ start, end }));
}

/** What follows a sign-off is a name, and not more of the mail. */
function isName(line: string): boolean {
  return line.trim().split(/\s+/).length <= MAX_NAME_WORDS && !/ [a-z]+[.!?]$/.test(line.trimEnd());
}
