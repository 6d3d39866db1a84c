import { UNKNOWN } from '../core/book';
import { sum } from '../core/lists';
import type { Paragraph } from '../text/prose-document';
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

/**
 * For each paragraph of a file's prose, who speaks in it: by its tag, by a quotation left open before it, by the one
 * character who acts in it, or by the turns of two people. `cast` gives the character that a name stands for.
 */
export function speakersOf(paragraphs: readonly Paragraph[], cast: ReadonlyMap<string, string>): (string | undefined)[] {
  const speakers: (string | undefined)[] = [];
  /** The paragraphs of speech that lead up to this one without a break, the nearest first. */
  let exchange: { speaker: string; goesOn: boolean }[] = [];
  paragraphs.forEach((paragraph, index) => {
    const { quotations, tagged, actors, goesOn } = speechOf(paragraph);
    if (quotations.length === 0 || paragraph.scene !== paragraphs[index - 1]?.scene) exchange = [];
    if (quotations.length === 0) return void speakers.push(undefined);
    const [last, beforeLast] = exchange;
    const [actor, another] = new Set(actors.map((name) => cast.get(name)));
    const isTurn = last && beforeLast && last.speaker !== UNKNOWN && last.speaker !== beforeLast.speaker;
    const named = tagged === undefined ? undefined : (cast.get(tagged) ?? UNKNOWN);
    const speaker =
      named ??
      (last?.goesOn ? last.speaker : undefined) ??
      (another === undefined ? actor : undefined) ??
      (isTurn && actors.length === 0 ? beforeLast.speaker : UNKNOWN);
    exchange = [{ speaker, goesOn }, ...exchange.slice(last?.goesOn ? 1 : 0, 2)];
    speakers.push(speaker);
  });
  return speakers;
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
