import { endOf, singleSpaced } from '../../base';
import { toldWords } from '../../emotion';
import type { Vocabulary } from '../../models/generator';
import { describeDirection, type Direction, type Neighbours } from './types';

/**
 * The prompt that the generators' adapters were trained on. It is no chat, so there is nobody to give an instruction to,
 * and prose has no line break with which to start a part of its own.
 */

/** Every token of the prompt costs the large generator 8 ms, and the nearest words say most about person and tense. */
const MAX_BEFORE_LENGTH = 120;

/** What closes a rewrite. */
export const END = '\n';

export function sourcePrompt(text: string, { before = '' }: Neighbours): string {
  const context = endOf(before, MAX_BEFORE_LENGTH);
  return `${context && `Context: ${context}\n`}Original: ${singleSpaced(text)}\n`;
}

export function requestPrompt(direction: Direction): string {
  return `Now ${describeDirection(direction)}:`;
}

/** For the adapter that shows a feeling. It is told the words that have to go. */
export function showingPrompt(text: string): string {
  return `Show ${toldWords(text).join(', ').toLowerCase()}:`;
}

/** The two parts are encoded apart, as they were in training. */
export function promptTokens(
  text: string,
  neighbours: Neighbours,
  direction: Direction,
  vocabulary: Vocabulary,
): number[] {
  const request = direction.shows ? showingPrompt(text) : requestPrompt(direction);
  return [sourcePrompt(text, neighbours), request].flatMap((part) => vocabulary.encode(part));
}
