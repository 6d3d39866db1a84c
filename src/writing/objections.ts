import { breachOf } from './faithfulness';
import type { Original } from './original';
import { straightened } from './splice';
import { faultOf } from './taste';

/** Why a rewrite is not offered, if there is a reason. */
export function objectionTo(original: Original, rewrite: string): string | undefined {
  const text = straightened(rewrite);
  return faultOf(original.text, text) ?? breachOf(original, text);
}
