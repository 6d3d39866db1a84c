import { counted, grouped, sumOf } from '../../base';
import { rulesFor, type Project } from '../../documents/project/project';
import { departuresFrom, describeIntent, describeLost, describeUnknown, scopeOf, type Reference } from '../../emotion';
import type { Table } from '../../presentation/table';
import type { BookSentence } from './book';
import { changesSince, type Revision } from './changes';
import { landmarksOf } from './landmarks';
import { meanTables } from './means';
import { placeCell, quoteCell, scoreAt, type ScoredBook } from './scored-book';
import { MAX_CHARACTERS, UNKNOWN, usualReach, type BookReport, type BookView, type Series } from './types';

/** A book with all that its report is made from. */
export interface Study {
  readonly title: string;
  readonly book: ScoredBook;
  readonly project: Project;
  readonly reference: Reference;
  readonly revision?: Revision;
  readonly waiting: number;
  readonly notices: readonly string[];
}

const USUAL_CHARACTERS = 3;
const MAX_DEPARTURES = 200;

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
  const intents = intentsOf(study, view);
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
      ...(revision ? [changesSince(book, revision, view.emotions)] : []),
      chapters,
      ...landmarksOf(book, view, reference),
      voices,
      ...(study.project.intents.length > 0 ? [intents.table] : []),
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

function intentsOf({ book, project, reference }: Study, { genre }: BookView): { table: Table; lost: string[] } {
  const lost = [...new Set(project.intents.flatMap((intent) => describeUnknown(intent, reference) ?? []))];
  const departures = book.files.flatMap((file) => {
    const { intents } = rulesFor(project, file.path);
    const own = intents.length > 0 ? book.sentences.filter((sentence) => sentence.file === file) : [];
    const first = own[0] ? book.sentences.indexOf(own[0]) : 0;
    return intents.flatMap((intent) => {
      if (describeUnknown(intent, reference)) return [];
      const scope = scopeOf(intent, own)?.map((index) => first + index);
      if (!scope && intent.file !== undefined) lost.push(`${file.path}: ${describeLost(intent)}`);
      return departuresFrom(intent, scope ?? [], (index) => book.summaries[index], { reference, genre });
    });
  });
  const more = departures.length > MAX_DEPARTURES ? ` These are the first of ${grouped(departures.length)}.` : '';
  const table = {
    id: 'intents',
    title: 'Intents',
    note: `Sentences that depart from an intent in the project file.${more}`,
    columns: ['Where', 'Intent', `Among sentences of ${genre}`, 'Sentence'].map((text) => ({ text })),
    rows: departures
      .sort((a, b) => a.index - b.index)
      .slice(0, MAX_DEPARTURES)
      .map(({ index, intent, rank }) => [
        placeCell(book, index),
        { text: describeIntent(intent) },
        { text: rank },
        quoteCell(book, index),
      ]),
  };
  return { table, lost };
}
