import { readLines } from './files';
import type { HeldOut } from './labelled';

/** A shorter opening has no feeling to turn from. */
const MIN_WORDS = 3;
const TOKENS: Record<string, string> = { '-LRB-': '(', '-RRB-': ')', '``': '“', "''": '”', '`': '‘' };

/** What comes before the first "but" of each film review sentence that has one. */
export function openingsBeforeBut(data: string, split: HeldOut): string[] {
  return readLines(data, 'sst', `${split}.txt`).flatMap((tree) => openingOf(tree) ?? []);
}

/** The opening of a Penn Treebank tree, as it was written and without its closing punctuation. */
export function openingOf(tree: string): string | undefined {
  const leaves = Array.from(tree.matchAll(/\(\d ([^()]+)\)/g), ([, leaf = '']) => leaf);
  const tokens = leaves.slice(0, Math.max(0, leaves.indexOf('but')));
  const opening = tokens
    .map((token) => TOKENS[token] ?? token.replaceAll('\\', ''))
    .join(' ')
    .replace(/ (?=n't\b|'(?:s|re|ve|ll|d|m)?(?: |$)|[,.;:!?%)”])/g, '')
    .replace(/(?<=[($“‘]) /g, '')
    .replace(/[\s,.;:(-]+$/, '');
  return opening.split(' ').length >= MIN_WORDS ? opening : undefined;
}
