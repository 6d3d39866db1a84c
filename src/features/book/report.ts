import { counted, grouped } from '../../base';
import { characterCalled, characterOf, type BookSentence } from './book';
import { changesTable } from './changes';
import { findingsOf } from './findings';
import { listFindings } from './findings/listing';
import { checkIntents, intentsTable } from './intents';
import { voicesTable } from './means';
import { peaksTable } from './peaks';
import { dialogueShare, scenesTable } from './scenes';
import { scoreAt, wordsIn, type ScoredBook } from './scored-book';
import type { Study } from './study';
import { turnsTable } from './turns';
import { MAX_CHARACTERS, UNKNOWN, usualReach, type BookReport, type BookView, type Series } from './types';

const USUAL_CHARACTERS = 3;
const NO_CHARACTERS = 'No character was found in this book, so none has a line. The chart shows all its sentences.';

export function reportOf(study: Study, asked: BookView): BookReport {
  const { title, book, reference, revision, waiting } = study;
  const count = book.sentences.length;
  const names = book.characters.map(({ name }) => name);
  const found = asked.characters?.flatMap((name) => characterCalled(book, name)?.name ?? []);
  const present = [...new Set(found)].slice(0, MAX_CHARACTERS);
  const characters = present.length > 0 ? present : names.filter((name) => name !== UNKNOWN).slice(0, USUAL_CHARACTERS);
  const lacksCharacters = asked.split === 'character' && characters.length === 0;
  const split = lacksCharacters ? 'none' : asked.split;
  const view = { ...asked, split, reach: asked.reach ?? usualReach(count), characters };
  const intents = checkIntents(study, view);
  const weak = view.emotions.filter((emotion) => reference.weak.includes(emotion));
  return {
    title,
    summary: summaryOf(book),
    notices: [
      ...study.notices,
      ...intents.lost,
      ...(lacksCharacters ? [NO_CHARACTERS] : []),
      ...weak.map((emotion) => `The scorer is weak on ${emotion}: do not rely on that line.`),
    ],
    view,
    reachFollowsZoom: asked.reach === undefined,
    count,
    waiting,
    chapters: book.chapters,
    scenes: book.scenes.map((scene) => ({
      first: scene.first,
      count: scene.count,
      dialogue: dialogueShare(book, scene),
    })),
    ...listFindings(study, waiting > 0 ? [] : findingsOf(study, view)),
    series: seriesOf(study, view),
    characters: book.characters,
    tables: [
      ...(revision ? [changesTable(book, revision, view.emotions)] : []),
      scenesTable(book, view.emotions),
      peaksTable(book, view),
      turnsTable(book, view.emotions),
      voicesTable(book, view.emotions),
      ...(study.project.intents.length > 0 ? [intentsTable(book, intents.departures, view)] : []),
    ],
  };
}

function summaryOf(book: ScoredBook): string {
  const { sentences, chapters, scenes } = book;
  const skipped = new Map<string, number>();
  for (const { skipped: reason } of sentences) if (reason) skipped.set(reason, (skipped.get(reason) ?? 0) + 1);
  const reasons = [...skipped].map(([reason, count]) => `${grouped(count)} ${reason}`);
  return [
    counted(chapters.length, 'chapter'),
    counted(scenes.length, 'scene'),
    counted(wordsIn(book, [...sentences.keys()]), 'word'),
    counted(sentences.length, 'sentence') + (reasons.length > 0 ? ` (not scored: ${reasons.join(', ')})` : ''),
  ].join(' · ');
}

function seriesOf({ book, revision }: Study, { split, characters, emotions }: Required<BookView>): Series[] {
  const scoresOf = (of: ScoredBook, indices: readonly number[]) =>
    emotions.map((emotion) => indices.map((index) => scoreAt(of, index, emotion)));
  const line = (name: string, isIn: (sentence: BookSentence) => boolean): Series => {
    const places = book.sentences.flatMap((sentence, index) => (isIn(sentence) ? index : []));
    return { name, places, scores: scoresOf(book, places) };
  };
  if (split === 'character') return characters.map((name) => line(name, (sentence) => characterOf(sentence) === name));
  if (split === 'voice')
    return [
      line('Narration', ({ speaker }) => speaker === undefined),
      line('Dialogue', ({ speaker }) => speaker !== undefined),
    ];
  const whole = line(revision ? 'Draft' : 'All sentences', () => true);
  if (!revision) return [whole];
  const kept = revision.places
    .flatMap((place, index) => (place === undefined ? [] : [{ place, index }]))
    .sort((a, b) => a.place - b.place);
  const scores = scoresOf(
    revision.book,
    kept.map(({ index }) => index),
  );
  return [whole, { name: revision.name, places: kept.map(({ place }) => place), scores, isEarlier: true }];
}
