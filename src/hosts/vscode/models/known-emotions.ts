import { statSync } from 'node:fs';
import { EMOTIONS, isAmong, type Emotion, type EmotionChoice } from '../../../emotion';
import type { LearnedEmotions } from '../../../models/store/learned-emotions';

/** The learned emotions as they were when last looked for, since settings are read often. */
let installed = { names: [] as readonly string[], stamp: '' };
let stale: readonly string[] = [];

export function learnedEmotions(): readonly string[] {
  return installed.names;
}

export function knownEmotions(): Emotion[] {
  return [...new Set([...EMOTIONS, ...installed.names])].filter((name) => !stale.includes(name));
}

export function emotionChoices(weak: readonly Emotion[]): EmotionChoice[] {
  return knownEmotions().map((emotion) => ({ emotion, weak: weak.includes(emotion) }));
}

export function isEmotion(name: unknown): name is Emotion {
  return isAmong(knownEmotions(), name);
}

/** Whether anything has changed, as it does when the command line or another window learns an emotion. */
export function lookForEmotions(stored: LearnedEmotions): boolean {
  const names = stored.names();
  const stamp = names
    .map((name) => [name, statSync(stored.pathOf(name) ?? '', { throwIfNoEntry: false })?.mtimeMs])
    .join();
  if (stamp === installed.stamp) return false;
  [installed, stale] = [{ names, stamp }, []];
  return true;
}

/** Only a worker can tell which do not fit the scorer. */
export function setStale(names: readonly string[]): void {
  stale = names;
}
