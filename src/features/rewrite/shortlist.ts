import { highest } from '../../base';
import { isContentWord } from '../../base/lexicon';
import { changedWordCount } from '../../base/word-changes';
import { distinct } from './distinct';
import type { Version } from './judge';
import type { Original } from './original';
import { worthOf } from './ranker';
import { worthOfShown } from './showing-ranker';
import { changedWords } from './taste';
import type { Refinement, SteeringTarget } from './types';

/** An earlier version of the sentence, and how the next should differ from it. */
export interface Earlier {
  readonly text: string;
  readonly move: number;
  readonly way: Refinement;
}

/** What each word that differs from the earlier version costs, where more like it are wanted. */
const UNLIKENESS = 0.4;

/** The versions to offer, best first. */
export function shortlistOf(
  versions: readonly Version[],
  original: Original,
  target: SteeringTarget,
  earlier?: Earlier,
): Version[] {
  const suits = ({ text, move }: Version) => {
    if (text === earlier?.text) return false;
    if (earlier?.way === 'stronger') return move > earlier.move;
    return earlier?.way === 'gentler' ? move < earlier.move : true;
  };
  const worth = (version: Version) =>
    (original.showing ? worthOfShown(version, original, target) : worthOf(version, target)) -
    (earlier?.way === 'similar' ? UNLIKENESS * changedWordCount(earlier.text, version.text) : 0);
  return distinct(highest(versions.filter(suits), Infinity, worth), ({ text }) => {
    const { added, removed } = changedWords(original.text, text);
    // Acts that begin alike, as with "slammed" or "could not", are one idea.
    if (original.showing) return added.slice(0, isContentWord(added[0] ?? '') ? 1 : 2).join(' ');
    return (added.length > 0 ? added : removed).join(' ');
  }).slice(0, target.count);
}
