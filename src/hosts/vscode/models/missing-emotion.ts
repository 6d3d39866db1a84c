import { isBuiltIn } from '../../../emotion';
import { notify } from '../notifications';
import { learnedEmotions } from './known-emotions';

const told = new Set<string>();

/** Undefined if the emotion is built in or installed. */
export function describeMissing(name: string): string | undefined {
  if (isBuiltIn(name) || learnedEmotions().includes(name)) return undefined;
  return `The emotion “${name}” is not installed, so it cannot be shown. Run “Learn an Emotion…” on its file, or choose another.`;
}

/** Once, until it has been found again. */
export function warnIfMissing(name: string): void {
  const message = describeMissing(name);
  if (message === undefined) told.delete(name);
  else if (!told.has(name)) {
    told.add(name);
    void notify('warning', `Undertone: ${message}`);
  }
}
