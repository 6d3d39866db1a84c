import { counted, grouped, sumOf } from '../../base';
import type { BookSentence } from './book';
import { changesTable } from './changes';
import { checkIntents, intentsTable } from './intents';
import { landmarksOf } from './landmarks';
import { meanTables } from './means';
import { scoreAt, type ScoredBook } from './scored-book';
import type { Study } from './study';
import { MAX_CHARACTERS, UNKNOWN, usualReach, type BookReport, type BookView, type Series } from './types';

const USUAL_CHARACTERS = 3;

export function reportOf(study: Study, asked: BookView): BookReport {
  const { title, book, reference, revision, waiting } = study;
  const count = book.sentences.length;
  const names = book.characters.map(({ name }) => name);
  const present = asked.characters?.filter((name) => names.includes(name)).slice(0, MAX_CHARACTERS) ?? [];
  const view = {
    ...asked,
    reach: asked.reach ?? usualReach(count),
    characters: present.length > 0 ? present : names.filter((name) => name !== UNKNOWN).slice(0, USUAL_CHARACTERS),
  };
  const { chapters, voices } = meanTables(book, view.emotions);
  const intents = checkIntents(study, view);
  const weak = view.emotions.filter((emotion) => reference.weak.includes(emotion));
  return {
    title,
    summary: summaryOf(book),
    notices: [
      ...study.notices,
      ...intents.lost,
      ...weak.map((emotion) => `The scorer is weak on ${emotion}: do not rely on that line.`),
    ],
    view,
    reachFollowsZoom: asked.reach === undefined,
    count,
    waiting,
    chapters: book.chapters,
    sceneStarts: book.scenes.map(({ first }) => first),
    series: seriesOf(study, view),
    characters: book.characters,
    tables: [
      ...(revision ? [changesTable(book, revision, view.emotions)] : []),
      chapters,
      ...landmarksOf(book, view, reference),
      voices,
      ...(study.project.intents.length > 0 ? [intentsTable(book, intents.departures, view)] : []),
    ],
  };
}

function summaryOf({ sentences, chapters, scenes }: ScoredBook): string {
  const skipped = new Map<string, number>();
  for (const { skipped: reason } of sentences) if (reason) skipped.set(reason, (skipped.get(reason) ?? 0) + 1);
  const reasons = [...skipped].map(([reason, count]) => `${grouped(count)} ${reason}`);
  return [
    counted(chapters.length, 'chapter'),
    counted(scenes.length, 'scene'),
    counted(
      sumOf(sentences, ({ text }) => text.split(' ').length),
      'word',
    ),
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
  if (split === 'character') return characters.map((name) => line(name, ({ speaker }) => speaker === name));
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
