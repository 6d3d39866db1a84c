import { groupBy } from '../../../src/base/lists';
import { DEFAULT_EMOTIONS, titleOf } from '../../../src/emotion/emotions';
import { GENRES, type Genre } from '../../../src/emotion/reference';
import { corpus } from '../../data/corpora';
import type { DefaultEmotion } from '../cached-reader';
import { countOf, type Evaluation } from '../evaluation';
import { columnSums } from '../metrics/column-sums';
import { coverageErrors, coverageOf, meanWidth, pinballSaving, shareInside } from '../metrics/coverage';
import { resample } from '../metrics/resample';
import { calibrationPlot } from '../plots/calibration';
import { narrowingPlot } from '../plots/narrowing';
import { percent, type Cell, type Plot, type Section, type Table } from '../section';
import {
  bestConstants,
  partOf,
  talliesBy,
  talliesOf,
  tercileOf,
  unfinishedPrefixes,
  type Constants,
  type Prefix,
  type Tallies,
} from './band-tallies';

const SENTENCES = {
  test: { fiction: 6000, conversation: 2500, reviews: 2000, speeches: 1500 },
  dev: { fiction: 4800, conversation: 2000, reviews: 1800, speeches: 1300 },
};
const LABELS = { fiction: 'unseen books', conversation: 'Reddit', reviews: 'reviews', speeches: 'speeches' };
const QUARTERS = ['first', 'second', 'third', 'last'];
const TERCILES = ['lowest', 'middle', 'highest'];
const PLOTTED_STEPS = 10;

type Model = 'scorer' | 'constants';

/** The figures of some prefixes, all from one set of resamples. */
function figuresOf(
  unit: 'source' | 'sentence',
  prefixes: readonly Prefix[],
  constants: Constants = bestConstants(prefixes),
) {
  const { units, total } = talliesBy(unit, prefixes, constants);
  const { estimate, worst } = resample(units, columnSums);
  return {
    total,
    units: units.length,
    error: (model: Model, emotions: readonly DefaultEmotion[] = DEFAULT_EMOTIONS) =>
      worst((tallies) => emotions.flatMap((emotion) => coverageErrors(partOf(tallies, emotion, model)))),
    inside: (model: Model, emotion: DefaultEmotion) =>
      percent(estimate((tallies) => shareInside(partOf(tallies, emotion, model)))),
    width: (model: Model, emotion: DefaultEmotion) => estimate((tallies) => meanWidth(partOf(tallies, emotion, model))),
    saving: (model: Model, emotion: DefaultEmotion) =>
      percent(
        estimate((tallies) => pinballSaving(partOf(tallies, emotion, model), partOf(tallies, emotion, 'constants'))),
      ),
  };
}

type Judged = ReturnType<typeof figuresOf> & { readonly genre: Genre; readonly counts: number[] };

export async function measureBands({ data, split, share, scorer }: Evaluation): Promise<Section> {
  const judged: Judged[] = [];
  let books: Prefix[] = [];
  for (const genre of GENRES) {
    const sentences = corpus(data, genre, split, countOf(SENTENCES[split][genre], share));
    const prefixes = unfinishedPrefixes(sentences, await scorer.bands(`${genre}-${split}`, sentences));
    if (genre === 'fiction') books = prefixes;
    judged.push({
      genre,
      counts: [sentences.length, prefixes.length / DEFAULT_EMOTIONS.length],
      ...figuresOf('source', prefixes),
    });
  }
  return {
    tables: [genreTable(judged), emotionTable(judged), bookTable(books), partTable(books)],
    plots: plotsOf(judged, books),
  };
}

function genreTable(judged: readonly Judged[]): Table {
  return {
    caption:
      "Bands at every word but a sentence's last, in context. Coverage error is the distance between a level and the share of final " +
      'scores at or below its quantile; the worst is over ten levels and the five default emotions. The constants are ' +
      'fitted to that same text, so their error is near zero by construction. Intervals resample whole sources (books, comments, ' +
      'reviews, speeches), and are rough where sources are few. The interval of a worst error holds for all levels at once.',
    columns: ['Text', 'Sources', 'Sentences', 'Prefixes', 'Worst coverage error', 'Of constants'],
    rows: judged.map((each) => [
      LABELS[each.genre],
      each.units,
      ...each.counts,
      each.error('scorer'),
      each.error('constants'),
    ]),
  };
}

function emotionTable(judged: readonly Judged[]): Table {
  return {
    caption: 'By emotion. The 5–95% band should hold 90% of final scores. The saving is against the constants.',
    columns: ['Text', 'Emotion', 'Worst coverage error', 'Inside 5–95%', 'Pinball loss saved'],
    rows: judged.flatMap((each) =>
      DEFAULT_EMOTIONS.map((emotion) => [
        LABELS[each.genre],
        titleOf(emotion),
        each.error('scorer', [emotion]),
        each.inside('scorer', emotion),
        each.saving('scorer', emotion),
      ]),
    ),
  };
}

function bookTable(books: readonly Prefix[]): Table {
  return {
    caption: "By book, against each book's own best constants. These intervals resample sentences.",
    columns: [
      'Book',
      'Sentences',
      'Worst coverage error',
      'Valence: coverage error',
      'Inside 5–95%',
      'Pinball loss saved',
    ],
    rows: Array.from(
      groupBy(books, ({ source }) => source),
      ([book, prefixes]) => {
        const { units, error, inside, saving } = figuresOf('sentence', prefixes);
        return [
          book,
          units,
          error('scorer'),
          error('scorer', ['valence']),
          inside('scorer', 'valence'),
          saving('scorer', 'valence'),
        ];
      },
    ),
  };
}

function partTable(books: readonly Prefix[]): Table {
  const constants = bestConstants(books);
  const rowsOf = (names: string[], placeOf: (prefix: Prefix) => number): Cell[][] => {
    const parts = groupBy(books, placeOf);
    return names.map((name, place) => {
      const { error, inside, width, saving } = figuresOf('source', parts.get(place) ?? [], constants);
      const valence = [
        inside('scorer', 'valence'),
        inside('constants', 'valence'),
        width('scorer', 'valence'),
        saving('scorer', 'valence'),
      ];
      return [name, error('scorer'), error('constants'), ...valence];
    });
  };
  return {
    caption:
      'The unseen books by part, with one set of constants for all parts. The thirds divide the prefixes by the ' +
      "band's median, separately for each emotion. Intervals resample books.",
    columns: [
      'Prefixes',
      'Worst coverage error',
      'Of constants',
      'Valence: inside 5–95%',
      'Of constants',
      'Width',
      'Pinball loss saved',
    ],
    rows: [
      ...rowsOf(
        QUARTERS.map((name) => `${name} quarter of the sentence`),
        ({ progress }) => Math.floor(progress * QUARTERS.length),
      ),
      ...rowsOf(
        TERCILES.map((name) => `${name} third of medians`),
        tercileOf(books),
      ),
    ],
  };
}

function plotsOf(judged: readonly Judged[], books: readonly Prefix[]): Plot[] {
  const constants = bestConstants(books);
  const steps = [...groupBy(books, ({ progress }) => Math.floor(progress * PLOTTED_STEPS))]
    .sort(([a], [b]) => a - b)
    .map(([step, prefixes]) => ({ progress: (step + 0.5) / PLOTTED_STEPS, tallies: talliesOf(prefixes, constants) }));
  const coverages = (total: Tallies) =>
    DEFAULT_EMOTIONS.map((emotion) => ({
      name: titleOf(emotion),
      coverage: coverageOf(partOf(total, emotion, 'scorer')),
    }));
  const widths = DEFAULT_EMOTIONS.map((emotion) => ({
    name: titleOf(emotion),
    points: steps.map(({ progress, tallies }) => [progress, meanWidth(partOf(tallies, emotion, 'scorer'))] as const),
  }));
  return [
    {
      file: 'calibration.svg',
      description: 'The share of final scores at or below each quantile, against its level, for four kinds of text',
      svg: calibrationPlot(judged.map(({ genre, total }) => ({ title: LABELS[genre], curves: coverages(total) }))),
    },
    {
      file: 'narrowing.svg',
      description: 'The mean width of the 5–95% band along a sentence, in the unseen books',
      svg: narrowingPlot(widths),
    },
  ];
}
