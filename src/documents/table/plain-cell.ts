import { countOf, type Sentence, type Span } from '../../base';
import { DIVIDER, HIDDEN, type Mask } from '../prose/mask';
import { sourceSpan } from '../prose/offset-map';
import { htmlIn, type Replacement } from './html-text';
import { withoutQuotedMail } from './ticket';

const LETTER = /\p{L}/gu;

/** What the person who filled a cell wrote in it. */
export interface PlainCell {
  readonly text: string;
  /** Whether an earlier mail or a signature was left out. */
  readonly hasMail: boolean;
  /** A sentence of `text`, with its offsets in the cell. */
  readonly placed: (sentence: Sentence) => Sentence;
}

export function plainCell(cell: string): PlainCell {
  const markup = htmlIn(cell);
  const { whole, placed } =
    markup.length > 0 ? replaced(cell, markup) : { whole: cell, placed: (sentence: Sentence) => sentence };
  const text = withoutQuotedMail(whole);
  return { text, placed, hasMail: text !== whole && countOf(LETTER, text) < countOf(LETTER, whole) };
}

/** Covers the same in a cell of an open CSV file, where quotation marks are doubled. */
export function maskCell(mask: Mask): void {
  const cell = mask.text.replaceAll('""', '" ');
  const markup = htmlIn(cell);
  for (const { text, ...span } of markup)
    if (text.trim() !== '') mask.decode(span, text);
    else mask.cover(span, text === '' ? HIDDEN : text === '\n\n' ? DIVIDER : ' ');
  const { whole, inCell } = replaced(cell, markup);
  for (const { 0: breaks, index: start } of withoutQuotedMail(whole).matchAll(/\n+/g))
    if (whole.slice(start, start + breaks.length).trim() !== '')
      mask.cover(inCell({ start, end: start + breaks.length }, 0), DIVIDER);
}

function replaced(cell: string, markup: readonly Replacement[]) {
  /** For each unit of the result, where it starts and ends in the cell. */
  const [starts, ends]: [number[], number[]] = [[], []];
  let [whole, done] = ['', 0];
  for (const { start, end, text } of [...markup, { start: cell.length, end: cell.length, text: '' }]) {
    whole += cell.slice(done, start) + text;
    for (; done < start; done++) {
      starts.push(done);
      ends.push(done + 1);
    }
    // An emoji's two units have one start each, so that no stretch of the map runs backward.
    for (let unit = 0; unit < text.length; unit++) {
      starts.push(start + unit);
      ends.push(end);
    }
    done = end;
  }
  const inCell = ({ start, end }: Span, from: number) => ({
    start: starts[from + start] ?? cell.length,
    end: ends[from + end - 1] ?? cell.length,
  });
  const placed = (sentence: Sentence): Sentence => {
    const span = inCell(sentence, 0);
    const offsets: number[] = [];
    for (let index = 0; index < sentence.text.length; index++) {
      if (sentence.text[index] === ' ') continue;
      const { start, end } = inCell(sourceSpan(sentence, { start: index, end: index + 1 }), sentence.start);
      const [lastIndex = NaN, lastStart = NaN] = offsets.slice(-3);
      if (start - span.start - lastStart === index - lastIndex) offsets[offsets.length - 1] = end - span.start;
      else offsets.push(index, start - span.start, end - span.start);
    }
    return { ...sentence, ...span, offsets };
  };
  return { whole, inCell, placed };
}
