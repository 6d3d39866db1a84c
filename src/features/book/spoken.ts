import { sum } from '../../base/lists';
import type { Paragraph } from '../../documents/prose/prose-document';
import { speechIn, type Speech } from './speech';

/** A sentence is dialogue if this share of it is in quotation marks, or if it starts with them. */
const SPOKEN_SHARE = 1 / 3;

const speeches = new WeakMap<Paragraph, Speech>();

/** Worked out once for each paragraph. */
export function speechOf(paragraph: Paragraph): Speech {
  const speech = speeches.get(paragraph) ?? speechIn(paragraph.sentences.map(({ text }) => text).join(' '));
  speeches.set(paragraph, speech);
  return speech;
}

/** For each sentence of a paragraph, whether it is dialogue. */
export function spokenIn(paragraph: Paragraph): boolean[] {
  const { quotations } = speechOf(paragraph);
  let end = -1;
  return paragraph.sentences.map(({ text }) => {
    const start = end + 1;
    end = start + text.length;
    const quoted = sum(quotations.map((span) => Math.max(0, Math.min(end, span.end) - Math.max(start, span.start))));
    return quoted >= SPOKEN_SHARE * text.length || quotations.some((span) => span.start <= start && start < span.end);
  });
}
