/** Answers that have no words, and still say how someone feels. */
import type { Sentence } from '../../base';

const RATING = /^(\d{1,3}(?:[.,]\d)?) ?\/ ?(5|10|100)[.!]*$/;
/** People do give "11/10". */
const MAX_RATING = 1.2;
const STARS = /^★[★☆]*$/;

/** The scorer reads an emoji far better than the emoticon that stands for it. */
const EMOTICONS: readonly (readonly [RegExp, string])[] = [
  [/^(?:[:;=]-?[)\]]+|\(+-?[:=]|\^[_.-]?\^)$/, '🙂'],
  [/^[:;=]-?D+$/, '😀'],
  [/^(?:[:;=]-?[([]+|\)+-?[:=])$/, '🙁'],
  [/^[:=]['’]-?\(+$/, '😢'],
  [/^>[:=]-?\(+$/, '😠'],
  [/^[:=]-?[/\\]$/, '😕'],
  [/^[:=]-?\|$/, '😐'],
  [/^(?:<3+)+$/, '❤'],
  [/^<\/3$/, '💔'],
];

/** The one sentence of a cell that is only a rating, such as "8/10", or an emoticon. */
export function wordlessAnswer(cell: string): Sentence | undefined {
  const typed = cell.trim();
  const [, given = '', most] = RATING.exec(typed) ?? [];
  const isRating = Number(given.replace(',', '.')) <= MAX_RATING * Number(most) || STARS.test(typed);
  const text = isRating ? typed : EMOTICONS.find(([pattern]) => pattern.test(typed))?.[1];
  if (text === undefined) return undefined;
  const start = cell.indexOf(typed);
  return {
    start,
    end: start + typed.length,
    text,
    finished: true,
    scene: 0,
    kind: 'prose',
    offsets: [0, 0, typed.length],
  };
}
