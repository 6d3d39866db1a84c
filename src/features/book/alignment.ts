import { highest, likenessOf, vocabularyOf } from '../../base';
import type { Book } from './book';

/** Two scenes with no sentence in common are still one scene, reworded, if their rarer words are this alike. */
const MIN_LIKENESS = 0.25;
/** A short sentence may be in both revisions by chance. */
const MIN_ANCHOR_LENGTH = 20;
/** Rewording is looked for among at most this many scenes on each side. */
const MAX_LOOSE_SCENES = 300;

/**
 * For each sentence of an earlier revision, the sentence of the draft where it belongs: itself if it is still there, and
 * otherwise one of the same scene. Undefined for a scene that was cut. Only the text counts, so scenes may have moved,
 * been split or joined, or gone to other files.
 */
export function align(earlier: Book, draft: Book): (number | undefined)[] {
  const [old, fresh] = [singles(earlier), singles(draft)];
  const places = earlier.sentences.map(({ text }) => (old.get(text) === undefined ? undefined : fresh.get(text)));
  const loose: number[] = [];
  earlier.scenes.forEach(({ first, count }, scene) => {
    const anchors = Array.from({ length: count }, (_, at) => first + at).filter((index) => places[index] !== undefined);
    if (anchors.length === 0) loose.push(scene);
    for (let index = first, next = 0; index < first + count && anchors.length > 0; index++) {
      if (index === anchors[next]) next++;
      else places[index] = placeBetween(index, anchors[next - 1], anchors[next], places, earlier, draft);
    }
  });

  const matched = new Set(places.map((place) => draft.sentences[place ?? -1]?.scene));
  const unmatched = [...draft.scenes.keys()].filter((scene) => !matched.has(scene));
  for (const [from, to] of rewordings(earlier, loose, draft, unmatched)) {
    const [was, is] = [earlier.scenes[from], draft.scenes[to]];
    for (let at = 0; was && is && at < was.count; at++)
      places[was.first + at] = is.first + Math.floor((at * is.count) / was.count);
  }
  return places;
}

/** The index of each sentence that comes just once. */
function singles({ sentences }: Book): Map<string, number | undefined> {
  const found = new Map<string, number | undefined>();
  sentences.forEach(({ text }, index) => {
    if (text.length >= MIN_ANCHOR_LENGTH) found.set(text, found.has(text) ? undefined : index);
  });
  return found;
}

/** As far from an anchor as it was before: from one that leads to the same text, if either does. */
function placeBetween(
  index: number,
  before: number | undefined,
  after: number | undefined,
  places: readonly (number | undefined)[],
  earlier: Book,
  draft: Book,
): number | undefined {
  const guesses = [before, after].flatMap((anchor) => {
    const place = places[anchor ?? -1];
    return anchor === undefined || place === undefined ? [] : [{ place, guess: place + index - anchor }];
  });
  const same = guesses.find(({ guess }) => draft.sentences[guess]?.text === earlier.sentences[index]?.text);
  if (same) return same.guess;
  const { place = 0, guess = 0 } = guesses[0] ?? {};
  const { first = 0, count = 1 } = draft.scenes[draft.sentences[place]?.scene ?? 0] ?? {};
  return Math.min(first + count - 1, Math.max(first, guess));
}

/** Pairs scenes off, the most alike first. */
function rewordings(earlier: Book, loose: readonly number[], draft: Book, unmatched: readonly number[]) {
  const wordsOf = (book: Book) => (scene: number) => {
    const { first = 0, count = 0 } = book.scenes[scene] ?? {};
    const text = book.sentences
      .slice(first, first + count)
      .map((sentence) => sentence.text)
      .join(' ');
    return { scene, text, words: new Set([...vocabularyOf(text)].filter((word) => word.length > 3)) };
  };
  const fresh = unmatched.slice(0, MAX_LOOSE_SCENES).map(wordsOf(draft));
  const pairs = loose
    .slice(0, MAX_LOOSE_SCENES)
    .map(wordsOf(earlier))
    .flatMap((from) =>
      fresh.map((to) => ({
        from: from.scene,
        to: to.scene,
        likeness: from.text === to.text ? 2 : likenessOf(from.words, to.words),
      })),
    )
    .filter(({ likeness }) => likeness >= MIN_LIKENESS);
  const [paired, taken] = [new Map<number, number>(), new Set<number>()];
  for (const { from, to } of highest(pairs, Infinity, ({ likeness }) => likeness)) {
    if (paired.has(from) || taken.has(to)) continue;
    paired.set(from, to);
    taken.add(to);
  }
  return paired;
}
