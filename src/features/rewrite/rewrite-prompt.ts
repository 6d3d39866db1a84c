import { endOf, singleSpaced } from '../../base';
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
