import RANGES from '@fontsource/inter/unicode.json';
import { InputError } from '../../base';

/** One file for each script, by its name beside the bundles. WebAssembly cannot see the system's fonts. */
export const PNG_FONTS = Object.fromEntries(
  // The first is tried first, and the list ends with Latin.
  Object.keys(RANGES)
    .reverse()
    .map((script) => [`inter-${script}.woff2`, `@fontsource/inter/files/inter-${script}-400-normal.woff2`]),
);

const COVERED = Object.values(RANGES)
  .join()
  .replace(/(?:U\+)?([\dA-F]+),?/g, '\\u{$1}');
const UNDRAWABLE = new RegExp(`(?![${COVERED}])[\\p{L}\\p{N}\\p{Extended_Pictographic}]`, 'u');

/** Refuses a text that a PNG would show as boxes. */
export function checkDrawable(text: string): void {
  if (UNDRAWABLE.test(text))
    throw new InputError(
      'A PNG can show only Latin, Greek and Cyrillic letters, and a label of this chart has other characters. Save it as SVG.',
    );
}
