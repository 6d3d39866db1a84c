/** A character who drops out of the story, and one who never changes. */
import { capitalised, counted, groupBy, highest, itemAt, lastOf, mean, vocabularyOf } from '../../../base';
import type { Emotion } from '../../../emotion';
import { meanOf, scoreCell, type ScoredBook } from '../scored-book';
import type { Character, Finding } from '../types';
import { runOf, sceneAt } from './story';

/** Fewer sentences than this in a scene may all be wrong guesses. */
const MIN_PRESENCE = 4;
const MIN_SCENES = 8;
/** Of the scenes. In a book of separate stories nobody has so many, and everyone drops out. */
const LEAD_SHARE = 0.5;
/** One who drops out was in so many scenes, and has this share of the book's sentences, but only the share `left` of those in the book's last `absence`. */
const DROPPING = { scenes: 3, share: 0.04, absence: 0.35, left: 0.05 };
const DEATH = /\b(?:dead|died|dies|death|dying|killed|murdered|hanged|drowned|funeral|buried|grave|corpse|suicide)\b/i;
/**
 * One who never changes has this share of the book's sentences, and so many in so many scenes, over this span of the book.
 * `spread` is the most that any feeling may vary between those scenes, as a standard deviation.
 */
const STEADY = { share: 0.05, sentences: 10, scenes: 6, span: 0.5, spread: 0.05 };
const FEELINGS: readonly Emotion[] = ['valence', 'anxiety', 'anger', 'sadness', 'joy'];

interface Part {
  readonly character: Character;
  readonly all: readonly number[];
  /** Their sentences in each scene in which they take part. */
  readonly scenes: readonly number[][];
}

export function characterFindings(book: ScoredBook): Finding[] {
  const { sentences } = book;
  const byCharacter = groupBy([...sentences.keys()], (index) => sentences[index]?.about);
  const parts = book.characters.flatMap((character): Part[] => {
    const all = byCharacter.get(character.name) ?? [];
    const byScene = groupBy(all, (index) => sentences[index]?.scene);
    const scenes = [...byScene.values()].filter(({ length }) => length >= MIN_PRESENCE);
    return character.isNamed && scenes.length > 0 ? [{ character, all, scenes }] : [];
  });
  const { length: sceneCount } = book.scenes.filter(({ count }) => count > 0);
  const hasLead = parts.some(({ scenes }) => scenes.length >= LEAD_SHARE * sceneCount);
  return sceneCount >= MIN_SCENES && hasLead ? [...dropouts(book, parts), ...unchanged(book, parts)] : [];
}

function dropouts(book: ScoredBook, parts: readonly Part[]): Finding[] {
  const { length } = book.sentences;
  const gone = parts.flatMap(({ character, scenes, all }) => {
    const passed = itemAt(all, Math.floor((1 - DROPPING.left) * all.length));
    const kept = scenes.slice(0, scenes.findIndex((scene) => lastOf(scene) >= passed) + 1 || undefined);
    const last = lastOf(lastOf(kept));
    const isMissed = kept.length >= DROPPING.scenes && all.length >= DROPPING.share * length;
    if (!isMissed || length - last < DROPPING.absence * length) return [];
    if (mayBeAnother(character, book.characters) || dies(book, character, itemAt(lastOf(kept), 0))) return [];
    return { character, kept, last, before: all.filter((index) => index <= last).length, count: all.length };
  });
  return highest(gone, 1, ({ before, last }) => before * (length - last)).map(
    ({ character: { name }, kept, last, before, count }) => ({
      kind: 'dropout',
      text:
        `${nameInText(name)} drops out of the story after ${sceneAt(book, last)}, with ${counted(before, 'sentence')} up to there ` +
        `and ${count - before || 'none'} in the remaining ${Math.round((100 * (length - last)) / length)}% of the book.`,
      ...runOf(lastOf(kept)),
      character: name,
    }),
  );
}

function nameInText(name: string): string {
  return name === 'I' ? 'The narrator' : capitalised(name);
}

/** They may go on under that other name. */
function mayBeAnother({ name, doubtful }: Character, characters: readonly Character[]): boolean {
  return doubtful.length > 0 || characters.some((other) => other.doubtful.includes(name));
}

/** Whether the book speaks of a death near their name, from their last scene on. An author knows why the dead drop out. */
function dies({ sentences }: ScoredBook, { name }: Character, from: number): boolean {
  const words = [...vocabularyOf(name)];
  return sentences.slice(from).some(({ text, about }) => {
    if (!DEATH.test(text)) return false;
    const present = vocabularyOf(text);
    return about === name || words.every((word) => present.has(word));
  });
}

function unchanged(book: ScoredBook, parts: readonly Part[]): Finding[] {
  const { length } = book.sentences;
  const steady = parts.flatMap(({ character, scenes, all }) => {
    const full = scenes.filter((scene) => scene.length >= STEADY.sentences);
    const [first = 0, last = 0] = [full[0]?.[0], full.at(-1)?.at(-1)];
    if (all.length < STEADY.share * length || full.length < STEADY.scenes || last - first < STEADY.span * length)
      return [];
    const levels = FEELINGS.map((emotion) => full.map((scene) => meanOf(book, scene, emotion) ?? 0));
    const spread = Math.max(...levels.map((own) => Math.sqrt(mean(own.map((level) => (level - mean(own)) ** 2)))));
    return spread <= STEADY.spread ? { character, full, valence: itemAt(levels, 0), spread } : [];
  });
  return highest(steady, 1, ({ spread }) => -spread).map(({ character: { name }, full, valence }) => {
    const [low = '', high = ''] = [Math.min(...valence), Math.max(...valence)].map(
      (level) => scoreCell('valence', level).text,
    );
    return {
      kind: 'unchanged',
      text:
        `${nameInText(name)} is in much the same mood from first to last. Over ${full.length} scenes, valence stays between ` +
        `${low} and ${high}, and anxiety, anger, sadness and joy move as little.`,
      ...runOf(lastOf(full)),
      character: name,
    };
  });
}
