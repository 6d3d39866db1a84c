/** Which sentence of a file a correction is on. It is found by words and not by position, so that edits cannot move it. */
import { highest, itemAt } from '../../base';
import type { Correction, SceneMark } from '../../documents/project/project';
import type { PlacedCorrection, Place, Surroundings } from './types';

const MAX_QUOTES = 5;
const QUOTE_WORDS = 8;

/** Those that are on the sentences read. Of two on one cell the later counts, so those that name their scene come last. */
export function placeCorrections(corrections: readonly Correction[], around: Surroundings): PlacedCorrection[] {
  return [...corrections.filter(({ scene }) => !scene), ...corrections.filter(({ scene }) => scene)].flatMap((each) => {
    const { statement, character, stance } = each;
    const at = indexOf(each, around);
    return at < 0 ? [] : { at, statement, character, stance };
  });
}

/** What sets a cell, or clears it if there is no stance, and leaves every other scene as it is. */
export function correctCell(
  corrections: readonly Correction[],
  around: Surroundings,
  { at, statement, character, stance }: Omit<PlacedCorrection, 'stance'> & Partial<Pick<Correction, 'stance'>>,
): { removed: Correction[]; added: Correction[] } {
  const { scenes, places } = around;
  const place = itemAt(places, at);
  const removed = corrections.filter(
    (each) => each.statement === statement && each.character === character && indexOf(each, around) === at,
  );
  const isTaken = (other: Place) =>
    corrections.some(
      (each) =>
        each.scene &&
        each.statement === statement &&
        each.character === character &&
        indexOf(each, { scenes, places: [other] }) === 0,
    );
  // One that names no scene holds in all that have its sentence, and may have been meant for any of them.
  const kept = removed
    .filter(({ scene }) => !scene)
    .slice(-1)
    .flatMap((shared) =>
      scenes
        .map((sentences, scene) => ({ scene, sentence: occurrenceOf(shared, sentences) }))
        .filter((other) => other.scene !== place.scene && other.sentence >= 0 && !isTaken(other))
        .map((other) => ({ ...anchorOf(other, scenes), statement, character, stance: shared.stance })),
    );
  return { removed, added: stance ? [...kept, { ...anchorOf(place, scenes), statement, character, stance }] : kept };
}

/** Among the sentences read, or −1. */
function indexOf(correction: Correction, { scenes, places }: Surroundings): number {
  if (!correction.scene) {
    const read = places.map(({ scene, sentence }) => itemAt(itemAt(scenes, scene), sentence));
    return occurrenceOf(correction, read);
  }
  const own = sceneOf(correction.sentence, correction.scene, scenes);
  const at = occurrenceOf(correction, scenes[own] ?? []);
  return places.findIndex(({ scene, sentence }) => scene === own && sentence === at);
}

function occurrenceOf({ sentence, repeat = 0 }: Correction, sentences: readonly string[]): number {
  let seen = 0;
  return sentences.findIndex((text) => text === sentence && seen++ === repeat);
}

/** Of the scenes with the sentence, the one with most of the quotations, or −1 if none has any. */
function sceneOf(sentence: string, { quotes, repeat = 0 }: SceneMark, scenes: Surroundings['scenes']): number {
  const counts = scenes.map((sentences) => {
    if (!sentences.includes(sentence)) return -1;
    const own = new Set(sentences.map(quoteOf));
    return quotes.filter((quote) => own.has(quote)).length;
  });
  const most = Math.max(Math.min(1, quotes.length), ...counts);
  const best = counts.flatMap((count, scene) => (count === most ? scene : []));
  return best[repeat] ?? -1;
}

function anchorOf(
  { scene, sentence: at }: Place,
  scenes: Surroundings['scenes'],
): Pick<Correction, 'sentence' | 'repeat' | 'scene'> {
  const own = itemAt(scenes, scene);
  const sentence = itemAt(own, at);
  const rivals = scenes.filter((other, index) => index !== scene && other.includes(sentence));
  const common = new Set(rivals.flat().map(quoteOf));
  const telling = own.map((text, index) => ({ quote: quoteOf(text), index })).filter(({ quote }) => !common.has(quote));
  const nearest = highest(telling, MAX_QUOTES, ({ index }) => -Math.abs(index - at));
  const quotes = [...new Set(nearest.map(({ quote }) => quote))];
  const earlier = scenes.slice(0, scene).filter((other) => other.includes(sentence)).length;
  return {
    sentence,
    repeat: own.slice(0, at).filter((text) => text === sentence).length || undefined,
    scene: { quotes, repeat: (quotes.length === 0 && earlier) || undefined },
  };
}

function quoteOf(sentence: string): string {
  return sentence.split(' ', QUOTE_WORDS).join(' ');
}
