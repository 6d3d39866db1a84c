import { highest } from '../../base';
import { changedWordCount } from '../../base/word-changes';
import { distinct } from './distinct';
import type { Original } from './original';
import { changedWords } from './taste';
import type { Refinement, SteeringTarget } from './types';
import { worthOf, type Version } from './versions';

/** An earlier version of the sentence, and how the next should differ from it. */
export interface Model {
  readonly text: string;
  readonly move: number;
  readonly way: Refinement;
}

/** In the units of `heightOf`: the least move that is worth offering, and the least that tells two versions apart. */
const MIN_MOVE = 0.05;
const MIN_DIFFERENCE = 0.01;

/** What each word that differs from the model costs, where more like it are wanted. */
const UNLIKENESS = 0.08;

/** The versions to offer, best first. The one that changes the fewest words is always among two or more. */
export function shortlistOf(
  versions: readonly Version[],
  original: Original,
  target: SteeringTarget,
  model?: Model,
): Version[] {
  const suits = ({ text, move }: Version) => {
    if (move < MIN_MOVE || text === model?.text) return false;
    if (model?.way === 'stronger') return move > model.move + MIN_DIFFERENCE;
    return model?.way === 'gentler' ? move < model.move - MIN_DIFFERENCE : true;
  };
  const worth = (version: Version) => {
    const own = worthOf(version, original, target);
    if (model?.way === 'similar') return own - UNLIKENESS * changedWordCount(model.text, version.text);
    // Gentler aims at two thirds of the way, and not just short of where it was.
    return model?.way === 'gentler' ? own - 2 * Math.max(0, version.move - (2 * model.move) / 3) : own;
  };
  const ranked = highest(versions.filter(suits), Infinity, worth);
  const [smallest] = highest(ranked, 1, ({ text }) => -changedWordCount(original.text, text));
  const offered = distinct(ranked, ({ text }) => {
    const { added, removed } = changedWords(original.text, text);
    return (added.length > 0 ? added : removed).join(' ');
  }).slice(0, target.count);
  if (!smallest || target.count === 1 || offered.includes(smallest)) return offered;
  return [...offered.slice(0, target.count - 1), smallest];
}
