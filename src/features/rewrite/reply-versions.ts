/** Finds the versions in a language model's reply, which seldom has only the lines that were asked for. */
import { singleSpaced, straightened } from '../../base';
import { stemsIn } from '../../base/lexicon';

const LIST_MARK = /^(?:[-*•]\s+|(?:version|option)\s*\d+\s*[.):]\s*|\d{1,2}[.)]\s+)/i;
const REMARK =
  /^(?:(?:sure|certainly|of course|okay|sorry)\b[,.!]|here(?: are| is|'s)\b|let me know\b|(?:i )?hope\b|note:|as an ai\b|(?:each|these)\b|i(?:'m| am) (?:sorry|unable|not able)\b|i (?:can't|cannot|won't)\b)/i;
/** A model may answer in JSON, since it was given some. */
const JSON_FIELD = /^\{?\s*"(?!before|after)[\w ]+":\s*(".*")\s*\}?,?$/;
const SHOP_TALK = /\b(?:version|rewrit|sentence|original)/gi;
/** So many lines in a row are a list, though they have no marks. */
const PLAIN_LIST = 3;

/** Without the numbers, quotation marks and bold that a model adds, or its remarks before, between and after. */
export function versionsIn(reply: string, sentence: string): string[] {
  const stems = stemsIn(sentence);
  const isAbout = (line: string) => [...stemsIn(line)].some((stem) => stems.has(stem));
  const isShopTalk = (line: string) =>
    line.match(SHOP_TALK)?.some((word) => !sentence.toLowerCase().includes(word.toLowerCase()));
  const isHeading = (line: string) => line.startsWith('```') || (line.endsWith(':') && !sentence.endsWith(':'));
  return straightened(reply.replaceAll('**', ''))
    .split(/\n\s*\n/)
    .flatMap((paragraph) => {
      const lines = paragraph
        .split('\n')
        .map(singleSpaced)
        .filter((line) => /\p{L}/u.test(line) && !isHeading(line));
      return lines.flatMap((line) => {
        const text = unwrapped(LIST_MARK.test(sentence) ? line : line.replace(LIST_MARK, ''), sentence);
        const isListed = lines.length >= PLAIN_LIST || /^\d/.test(line) || /^(?:\p{Ll}|\.{3}|…)/u.test(text);
        return !isShopTalk(text) && (isAbout(text) || text === sentence || (isListed && !REMARK.test(text)))
          ? text
          : [];
      });
    });
}

function unwrapped(line: string, sentence: string): string {
  const marksIn = (text: string) => text.split('"').length;
  const plain = line.replace(JSON_FIELD, '$1').replaceAll('\\"', '"');
  const text = sentence.endsWith(')') ? plain : plain.replace(/(?<=[.!?"]) \([^()]*\)$/, '');
  return marksIn(text) === marksIn(sentence) + 2 ? text.replace(/^"(.*)",?$/, '$1') : text;
}
