import { firstIndexWhere, mean } from '../../../src/base';
import { bootstrap } from '../../../src/base/statistics/bootstrap';
import { NO_PROJECT } from '../../../src/documents/project/project';
import { bookOf, type Book, type BookSentence } from '../../../src/features/book/book';
import {
  dialogismNovels,
  isCalled,
  labelledNovels,
  type CharacterLabel,
  type LabelledText,
} from '../../data/characters';
import { parsedText } from '../../data/novels';
import type { Evaluation } from '../evaluation';
import { percent, type Cell, type Section } from '../section';

interface Case {
  readonly book: Book;
  readonly sentence?: BookSentence;
  readonly label: CharacterLabel;
}

type Guesser = (each: Case) => string | undefined;

const [speaker, about]: [Guesser, Guesser] = [({ sentence }) => sentence?.speaker, ({ sentence }) => sentence?.about];
const lead: Guesser = ({ book }) => book.characters[0]?.name;

function casesOf({ source, labels }: LabelledText): Case[] {
  const book = bookOf([parsedText(source)], NO_PROJECT);
  return labels.map((label) => ({
    book,
    label,
    sentence: book.sentences[firstIndexWhere(book.sentences, ({ end }) => end > label.start + 1)],
  }));
}

function accuracyOf(cases: readonly Case[], guess: Guesser): Cell {
  const results = cases.map((each) => Number(isCalled(guess(each), each.label)));
  return percent(bootstrap(results, mean));
}

/** There is no dev split: bench/training/fit-characters.ts holds out texts of its own. */
export function measureCharacters({ data, split }: Evaluation): Promise<Section> {
  if (split !== 'test') return Promise.resolve({ tables: [] });
  const novels = dialogismNovels(data).map((novel) => ({ name: novel.name, cases: casesOf(novel) }));
  const speeches = [...novels, { name: 'All three', cases: novels.flatMap(({ cases }) => cases) }];
  const all = labelledNovels(data, 'test').flatMap(casesOf);
  const sentences = Object.entries({
    Speech: all.filter(({ label }) => label.isSpeech),
    'Narration of a character': all.filter(({ label }) => !label.isSpeech && label.names.length > 0),
    'Narration of nobody': all.filter(({ label }) => !label.isSpeech && label.names.length === 0),
    All: all,
  });
  return Promise.resolve({
    tables: [
      {
        caption:
          'Quotations of the Project Dialogism Novel Corpus that are given to the right speaker, by any name that it lists ' +
          'for them, or a surname that is theirs alone. No cast is given, and "unknown" is wrong. Intervals resample quotations.',
        columns: ['Novel', 'Quotations', 'Undertone', 'Always the main character'],
        rows: speeches.map(({ name, cases }) => [
          name.replace(/(?<=.)(?=[A-Z])/g, ' '),
          cases.length,
          accuracyOf(cases, speaker),
          accuracyOf(cases, lead),
        ]),
      },
      {
        caption: 'Whose feeling a sentence carries, on model-labelled sentences drawn at random from five novels.',
        columns: [
          'Sentences',
          'Count',
          'Undertone',
          'The speaker, and nobody for narration',
          'Always the main character',
        ],
        rows: sentences.map(([name, cases]) => [
          name,
          cases.length,
          ...[about, speaker, lead].map((guess) => accuracyOf(cases, guess)),
        ]),
      },
    ],
  });
}
