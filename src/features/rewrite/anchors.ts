import { lettersOf } from '../../base/lexicon';

/** Stretches of source that a rewrite may move but not enter. */
const ANCHORS = [
  // A link, a note or a citation key; a citation.
  /\[[^[\]]*\](?:\([^()]*\))?/g,
  /\([^()]*\b(?:1[5-9]|20)\d\d[a-z]?\b[^()]*\)/g,
  // A few emphasised words are a title or a point. A longer run is a thought or a letter, and may be rewritten inside.
  /(\*{1,3}|_{1,3})[^\s*_]+(?:\s+[^\s*_]+){0,4}?\1/g,
  // The generator does not see code and addresses, only a hole that it would fill, so the words on either side stay too.
  /(?:[\p{L}\p{N}]+\s+)?(?:`[^`]*`|<[^<>\s]+>|(?<!\()\b(?:https?:\/\/|www\.)\S+[\w/]|[\w.+-]{1,64}@[\w.-]+\w)(?:\s+[\p{L}\p{N}]+)?/gu,
  // "3 May", "CHF 58,000", "4 %".
  /\d[\d,.]*(?:st|nd|rd|th)?\s(?:\p{Lu}\p{L}*|[%€]|[ap]\.?m\b)/gu,
  /(?<=\p{Ll},? )\p{Lu}\p{L}*\s\d+/gu,
];

export function keepsAnchors(source: string, rewritten: string): boolean {
  const flat = (text: string) => text.replace(/\s+/g, ' ').toLowerCase();
  const present = flat(rewritten);
  // Emphasis on a whole sentence is no title.
  const anchors = ANCHORS.flatMap((pattern) => source.match(pattern) ?? []).filter(
    (anchor) => !/^[*_]/.test(anchor) || lettersOf(anchor) !== lettersOf(source),
  );
  return anchors.every((anchor) => present.includes(flat(anchor)));
}
