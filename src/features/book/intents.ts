/** The intents of the project file, held against the book. */
import { grouped } from '../../base';
import { rulesFor } from '../../documents/project/project';
import { departuresFrom, describeIntent, describeLost, describeUnknown, scopeOf, type Departure } from '../../emotion';
import type { Table } from '../../presentation/table';
import { placeCell, quoteCell, type ScoredBook } from './scored-book';
import type { Study } from './study';
import type { BookView } from './types';

const MAX_DEPARTURES = 200;

/** `departures` are in the book's order. `lost` tells of the intents that cannot be checked. */
export function checkIntents(
  { book, project, reference }: Study,
  { genre }: BookView,
): { departures: Departure[]; lost: string[] } {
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
  return { departures: departures.sort((a, b) => a.index - b.index), lost };
}

export function intentsTable(book: ScoredBook, departures: readonly Departure[], { genre }: BookView): Table {
  const more = departures.length > MAX_DEPARTURES ? ` These are the first of ${grouped(departures.length)}.` : '';
  return {
    id: 'intents',
    title: 'Intents',
    note: `Sentences that depart from an intent in the project file.${more}`,
    columns: ['Where', 'Intent', `Among sentences of ${genre}`, 'Sentence'].map((text) => ({ text })),
    rows: departures
      .slice(0, MAX_DEPARTURES)
      .map(({ index, intent, rank }) => [
        placeCell(book, index),
        { text: describeIntent(intent) },
        { text: rank },
        quoteCell(book, index),
      ]),
  };
}
