import { linesOf, type Line } from './lines';

export const QUOTED = /^\s{0,3}>/;
const HEADER = /^\**(?:From|To|Cc|Bcc|Sent|Date|Subject|Reply-To):/i;
/** A subject that is not taken over from an earlier mail is the sender's own words. */
export const NEW_SUBJECT = /^\**Subject:\**(?!\**\s*(?:re|fwd?|aw|wg|sv|tr):)\s*/i;
/** A mail program wraps a long one, so only its end is sure to be on the line. */
const ATTRIBUTION_END = /\b(?:wrote|writes):\s*$/;
const ATTRIBUTION_START = /^On .*\d/;
/** As other programs and languages word it: "Ana wrote on 3 May at 10:02:", or only a date, a name and an address. */
const ATTRIBUTION =
  /(?:\b(?:wrote|writes)(?: (?:on|at) .*)?|\b(?:schrieb|schreef|skrev) .*|a écrit|escribió|escreveu|ha scritto|^\d.*@\S*) ?:\s*$/;
const MAX_ATTRIBUTION_LENGTH = 250;
/** What tells a mail program's line from a story's "On 3 May 1860, she wrote:". */
const TIME_OR_ADDRESS = /\d:\d\d|\S@\S/;
/** The same in any wording, where a story's "At 10:15 she wrote:" must not count. */
const DATED_TIME_OR_ADDRESS = /^(?=.*\d:\d\d)(?:On |.*(?:\d{4}|\d[./]\d+[./]\d))|\S@\S/;
/** A mail program speaks of nobody as "you" or "I", except in a bare ", you wrote:". */
const PERSONAL = /(?:^|\s)(?:[Yy]our?|I|[Ww]e)\s(?!wrote:)|[^,] you wrote:/;
/** Nor as "he" or "the manager", though a sender's name beside an address may have such words. */
const NARRATED = /^[^@]*\s(?:s?he|they|the|my|our|their)\s[^@]*$/;
/** A journey has "From:" and "To:" too. */
const ONLY_IN_MAIL = /^\**(?:Sent|Subject|Cc):|\S@\S/i;
const HEADER_LINES = 4;
const HISTORY = /^(?:-{2,} ?(?:Original|Forwarded) message ?-{2,}|Begin forwarded message:)\s*$/i;
const ANSWERS_INLINE =
  /\bin-?line\b|\b(?:comments|thoughts|answers|repl(?:y|ies)|responses?|notes|remarks) (?:\w+ ){0,2}(?:below|in (?:red|blue|green|bold|caps))\b/i;
/** "[AL] No.", with which a sender marks an answer among the other person's lines. */
const INITIALLED = /^\s*(?:\[(?!EXTERNAL|External|CAUTION)\p{Lu}[\p{L} .]{0,20}\]|\p{Lu}{2,3}>)/u;
export const GREETING = /^\s*(?:hi|hello|hey|dear|good (?:morning|afternoon|evening))\b(?: [^\s,]+){0,4}[,:!]?\s*$/i;

/** The line that a mail program puts above what a reply quotes. */
export function introducesMail(line: string): boolean {
  return ATTRIBUTION_START.test(line) && ATTRIBUTION_END.test(line) && TIME_OR_ADDRESS.test(line);
}

/** Whether a text has a line that only a mail program writes. */
export function hasMailLines(lines: readonly Line[]): boolean {
  return lines.some((line, index) => {
    const next = lines[index + 1];
    const attribution = attributionAt(line, next);
    if (attribution.length === 0) return opensEarlierMail(lines, index);
    return (
      DATED_TIME_OR_ADDRESS.test(attribution.join(' ')) || QUOTED.test(lines[index + attribution.length]?.text ?? '')
    );
  });
}

/** The lines with words of the mail that is being written: not its headers, what it quotes, or earlier mails. */
export function newLinesOf(source: string): { body: Line[]; subject?: Line } {
  const all = [...linesOf(source)].filter(({ text }) => text.trim() !== '');
  const top = all.findIndex(({ text }) => !HEADER.test(text));
  const headers = top < 0 ? all : all.slice(0, top);
  return { body: bodyOf(all.slice(headers.length)), subject: headers.find(({ text }) => NEW_SUBJECT.test(text)) };
}

function bodyOf(lines: readonly Line[]): Line[] {
  const [written, earlier]: [Line[], Line[]] = [[], []];
  let into = written;
  let isForwarded = false;
  let afterAttribution = 0;
  for (const [index, line] of lines.entries()) {
    if (index < afterAttribution || QUOTED.test(line.text)) continue;
    const next = lines[index + 1];
    const attribution = attributionAt(line, next);
    const textAfter = lines[index + attribution.length]?.text ?? '';
    const isFromProgram = DATED_TIME_OR_ADDRESS.test(attribution.join(' '));
    if (attribution.length > 0 && (isFromProgram || QUOTED.test(textAfter))) {
      afterAttribution = index + attribution.length;
      // An earlier mail that is not marked line by line runs to the end.
      if (!QUOTED.test(textAfter)) into = earlier;
    } else if (opensEarlierMail(lines, index)) {
      isForwarded ||= into === written && /forward/i.test(line.text);
      into = earlier;
    } else if (into === written || !HEADER.test(line.text)) into.push(line);
  }
  const isAnsweredBelow =
    written.some(({ text }) => ANSWERS_INLINE.test(text)) ||
    (!isForwarded && written.every(({ text }) => GREETING.test(text)));
  return isAnsweredBelow
    ? [...written, ...answersAmong(earlier)]
    : [...written, ...initialledAmong(isForwarded ? [] : earlier)];
}

function opensEarlierMail(lines: readonly Line[], index: number): boolean {
  const texts = lines.slice(index, index + HEADER_LINES).map(({ text }) => text);
  const [first = '', second = ''] = texts;
  return (
    HISTORY.test(first) ||
    (/^\**From:/.test(first) && HEADER.test(second) && texts.some((text) => ONLY_IN_MAIL.test(text)))
  );
}

/** The one or two lines of an attribution, or none. */
function attributionAt(line: Line, next?: Line): string[] {
  const isOne = (text: string) =>
    text.length <= MAX_ATTRIBUTION_LENGTH && ATTRIBUTION.test(text) && !PERSONAL.test(text) && !NARRATED.test(text);
  if (isOne(line.text)) return [line.text];
  const wraps =
    next?.start === line.next &&
    ATTRIBUTION_START.test(line.text) &&
    !/[.!?]\s*$/.test(line.text) &&
    !ATTRIBUTION_START.test(next.text) &&
    !QUOTED.test(next.text);
  return wraps && isOne(`${line.text} ${next.text}`) ? [line.text, next.text] : [];
}

/** Without initials, answers cannot be told from what they answer. Then all count, so that none is missed. */
function answersAmong(lines: readonly Line[]): readonly Line[] {
  const initialled = initialledAmong(lines);
  return initialled.length > 0 ? initialled : lines;
}

function initialledAmong(lines: readonly Line[]): Line[] {
  return paragraphsOf(lines).flatMap((paragraph) => {
    const first = paragraph.findIndex(({ text }) => INITIALLED.test(text));
    return first < 0 ? [] : paragraph.slice(first);
  });
}

/** The runs of lines that follow each other directly. */
export function paragraphsOf(lines: readonly Line[]): Line[][] {
  const paragraphs: Line[][] = [];
  for (const line of lines) {
    const last = paragraphs.at(-1);
    if (last?.at(-1)?.next === line.start) last.push(line);
    else paragraphs.push([line]);
  }
  return paragraphs;
}
