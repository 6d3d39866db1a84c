/** A cell may be a mail, as in a help desk's export. Most are not, so it takes a clear sign for anything to be left out. */
import { linesOf, type Line } from '../prose/lines';
import { GREETING, hasMailLines } from '../prose/mail';
import { ownWordsOf } from '../prose/own-words';
import { hasClosingMark } from '../prose/sentence-ends';
import { signatureOf } from '../prose/signature';

/** Some exports put a whole mail on one line. These are the spaces where it surely had a break. */
const LOST_BREAK =
  / (?=On (?:\w+,? ){0,2}\d[^\n@]{5,80}@[^\s@]{1,80} wrote:|-{2,} ?Original Message ?-{2})|(?<=@[^\s@]{1,80} wrote:|Original Message ?-{2,9}) |(?<=[.!?]) (?=Sent from my \w+\.?(?:$|\s+On ))/g;
const HELP_DESK_MARK = /^\s*#+-? ?(?:please|do not) .{0,40}(?:above|below) this line ?-?#+\s*$/i;
/** "> 2 hours" is a number. */
const QUOTATION = /^>+ ?\p{L}/u;
/** A review may end in "Thanks" and two words with capitals. Only a mail ends in one of these. */
const ENDS_MAIL =
  /^\s*(?:[\p{L} &]{1,30},\s*$|-- $|Sent from my |Get Outlook )|\b(?:regards|sincerely|faithfully|intended recipient)\b/iu;

/** The cell with line breaks in place of earlier mails, headers and a signature. Offsets stay as they are. */
export function withoutQuotedMail(cell: string): string {
  const text = cell.replace(LOST_BREAK, '\n');
  if (!/[\r\n]/.test(text)) return cell;
  const all = [...linesOf(text)].filter((line) => line.text.trim() !== '');
  const marks = all.filter((line) => HELP_DESK_MARK.test(line.text));
  const lines = all.filter((line) => !HELP_DESK_MARK.test(line.text));
  if (hasMailLines(lines) || answersQuotation(lines)) return ownWordsOf(without(text, marks));
  const signature = signatureOf(lines);
  const isMail =
    marks.length > 0 || GREETING.test(lines[0]?.text ?? '') || signature.some((line) => ENDS_MAIL.test(line.text));
  return isMail ? without(text, [...marks, ...signature]) : text;
}

/** Marked lines under "Problems:", with no sentence among them or with no others beside them, are a list. */
function answersQuotation(lines: readonly Line[]): boolean {
  const first = lines.findIndex(({ text }) => QUOTATION.test(text));
  const [before, after] = [lines[first - 1], lines.slice(first).find(({ text }) => !text.startsWith('>'))];
  if (first < 0 || /:\s*$/.test(before?.text ?? '')) return false;
  if (!lines.some(({ text }) => text.startsWith('>') && hasClosingMark(text.trimEnd()))) return false;
  // A quotation is set off from what stands above it.
  return before ? before.next < (lines[first]?.start ?? 0) : after !== undefined;
}

function without(text: string, lines: readonly Line[]): string {
  if (lines.length === 0) return text;
  const units = text.split('');
  for (const { start, end } of lines) units.fill('\n', start, end);
  return units.join('');
}
