import { diffArrays } from 'diff';
import { straightened, wordsOf } from '../../base';
import { excerptOf, type Excerpt } from './excerpt';

/** White space, and the marks that a wrapped line of a block quote starts with. */
const LAYOUT = /\s*\n[\s>]*|\s+/g;

/**
 * The excerpt's source, changed to read as `text`. Words that stay keep their source as it is, with its markup, line
 * breaks and quotation marks. Undefined if markup would be lost or moved off its words.
 */
export function splice(excerpt: Excerpt, text: string): string | undefined {
  const { source, words } = excerpt;
  const styled = /[‘’“”]/.test(excerpt.text) ? curled(text) : text;
  const fresh = wordsOf(styled);
  const keys = (prose: string) => wordsOf(prose).map(({ start, end }) => straightened(prose.slice(start, end)));
  const gapBefore = (index: number) => source.slice(words[index - 1]?.end ?? 0, words[index]?.start ?? source.length);
  const spaceBefore = (index: number) => (index > 0 ? styled.slice(fresh[index - 1]?.end, fresh[index]?.start) : '');

  let result = '';
  let kept = -1;
  let written = -1;
  /** Writes what lies between the last word kept and the next: the new words, and the markup on either side of them. */
  const bridge = (old: number, next: number): boolean => {
    const inserted = next > written + 1 ? styled.slice(fresh[written + 1]?.start, fresh[next - 1]?.end) : '';
    const left = gapBefore(kept + 1);
    if (old === kept + 1 && !inserted) {
      result += left;
      return true;
    }
    const right = gapBefore(old);
    // Markup that touches both its neighbours, as in "*house*.", belongs to the one that is a word.
    const isTight = old === kept + 1 && kept >= 0 && old < words.length && !/\s/.test(left);
    const opensWord = /[\p{L}\p{N}]/u.test(source.charAt(words[old]?.start ?? source.length));
    const closing = kept < 0 || (isTight && opensWord) ? '' : (/^\S*/.exec(left)?.[0] ?? '');
    const opening =
      old >= words.length || (isTight && !opensWord) ? '' : (/(?:^|[^\S\n])(\S*)$/.exec(right)?.[1] ?? '');
    const gaps = Array.from({ length: old - kept }, (_, index) => gapBefore(kept + 1 + index));
    if (gaps.join('').replace(LAYOUT, '') !== closing + opening) return false;
    const lineBreak = gaps.map((gap) => /\s*\n[\s>]*/.exec(gap)?.[0]).find(Boolean);
    const middle = (inserted && spaceBefore(written + 1) + inserted) + (next < fresh.length ? spaceBefore(next) : '');
    const nearestSpace = left.includes('\n') ? / / : / (?=\S*$)/;
    result += closing + (lineBreak ? middle.replace(nearestSpace, lineBreak) : middle) + opening;
    return true;
  };

  let old = 0;
  let next = 0;
  for (const { added, removed, count } of diffArrays(keys(excerpt.text), keys(styled))) {
    for (let index = 0; index < count && !added && !removed; index++) {
      if (!bridge(old + index, next + index)) return undefined;
      [kept, written] = [old + index, next + index];
      result += source.slice(words[kept]?.start, words[kept]?.end);
    }
    if (!added) old += count;
    if (!removed) next += count;
  }
  if (!bridge(words.length, fresh.length)) return undefined;
  return straightened(excerptOf(result, excerpt.format, excerpt.frame).text) === straightened(text)
    ? result
    : undefined;
}

export function curled(text: string): string {
  return text
    .replace(/(^|[\s(]|—(?="\p{L}))"/gu, '$1“')
    .replace(/(^|[\s(“]|—(?='\p{L}))'/gu, '$1‘')
    .replaceAll('"', '”')
    .replaceAll("'", '’');
}
