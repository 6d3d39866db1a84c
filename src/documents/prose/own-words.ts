import type { Line } from './lines';
import { GREETING, NEW_SUBJECT, newLinesOf } from './mail';
import { signatureOf } from './signature';

/**
 * A mail with line breaks in place of all that its sender is not writing now. Offsets stay as they are, and no sentence can
 * run from the sender's words into a greeting, a sign-off or a quotation.
 */
export function ownWordsOf(source: string): string {
  const { body, subject } = newLinesOf(source);
  const signature = new Set(signatureOf(body));
  const textOf = (line: Line) => {
    if (line === subject) return line.text.replace(NEW_SUBJECT, (label) => '\n'.repeat(label.length));
    return line === body[0] && GREETING.test(line.text) ? line.text.replace(/[,:](?=\s*$)/, '\n') : line.text;
  };
  let result = '';
  for (const line of subject ? [subject, ...body] : body) {
    if (signature.has(line)) continue;
    result += '\n'.repeat(line.start - result.length) + textOf(line) + source.slice(line.end, line.next);
  }
  return result.padEnd(source.length, '\n');
}
