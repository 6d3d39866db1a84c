import { highest, itemAt, seededRandom, sumOf } from '../../base';
import { intervalOf, resampleColumns, type Resampled } from '../../base/statistics/bootstrap';
import { rounded, type Emotion } from '../../emotion';
import {
  QUANTILES,
  type EmotionSummary,
  type Figure,
  type Part,
  type ScoredRow,
  type Summary,
  type SummarySettings,
  type TellingSentence,
} from './types';

/** A percentile interval from fewer rows is far too narrow. */
export const MIN_FOR_INTERVAL = 10;
const MAX_TELLING = 3;

/** The rows of one part: a number for each emotion, and no text but its most telling sentences. */
class Bin {
  readonly skipped: Part['skipped'] = {};
  readonly emotions: { emotion: Emotion; scores: number[]; highest: TellingSentence[]; lowest: TellingSentence[] }[];

  constructor(
    readonly name: Pick<Part, 'group' | 'period'>,
    emotions: readonly Emotion[],
  ) {
    this.emotions = emotions.map((emotion) => ({ emotion, scores: [], highest: [], lowest: [] }));
  }

  get scored(): number {
    return this.emotions[0]?.scores.length ?? 0;
  }

  add({ row: { row, line }, sentences, scores, skipped = 'no words' }: ScoredRow): void {
    if (!scores) return void (this.skipped[skipped] = (this.skipped[skipped] ?? 0) + 1);
    for (const own of this.emotions) {
      own.scores.push(scores[own.emotion] ?? NaN);
      const candidates = sentences.map(({ text, reading }) => ({
        row,
        line,
        text,
        score: rounded(reading[own.emotion]?.score ?? NaN),
      }));
      const joined = (known: TellingSentence[], sign: number) => {
        const best = highest(candidates, 1, ({ score }) => sign * score).filter(
          ({ text }) => !known.some((each) => each.text === text),
        );
        return highest([...known, ...best], MAX_TELLING, ({ score }) => sign * score);
      };
      own.highest = joined(own.highest, 1);
      if (own.emotion === 'valence') own.lowest = joined(own.lowest, -1);
    }
  }
}

/** Gathers scored rows, and sums them up by group and by period. */
export class Tally {
  private readonly all: Bin;
  private readonly groups = new Map<string, Bin>();
  private readonly periods = new Map<string, Bin>();

  constructor(private readonly settings: SummarySettings) {
    this.all = new Bin({}, settings.emotions);
  }

  add(row: ScoredRow, { group, period }: Bin['name']): void {
    const into = (bins: Map<string, Bin>, name: Bin['name']) => {
      const bin = bins.get(JSON.stringify(name)) ?? new Bin(name, this.settings.emotions);
      bins.set(JSON.stringify(name), bin);
      bin.add(row);
    };
    this.all.add(row);
    if (group !== undefined) into(this.groups, { group });
    if (period !== undefined) into(this.periods, { group, period });
  }

  summary(): Summary {
    const { settings } = this;
    const random = seededRandom(settings.seed);
    const collator = new Intl.Collator('en', { numeric: true });
    const resampled = (bins: Iterable<Bin>) =>
      [...bins]
        .sort(
          ({ name: a }, { name: b }) =>
            collator.compare(a.group ?? '', b.group ?? '') || collator.compare(a.period ?? '', b.period ?? ''),
        )
        .map((bin) => ({
          bin,
          statistics:
            bin.scored > 0
              ? resampleColumns(
                  bin.emotions.map(({ scores }) => scores),
                  Object.values(QUANTILES),
                  random,
                )
              : [],
        }));
    const groups = resampled(this.groups.values());
    const compared = groups.filter(({ bin }) => (settings.baseline ?? bin.name.group) === bin.name.group);
    const [pool, pooled] = [poolOf(compared), new Set(compared)];
    return {
      settings,
      groups: groups.map((own) => partOf(own, pool, pooled.has(own))),
      all: partOf(itemAt(resampled([this.all]), 0)),
      periods: resampled(this.periods.values()).map((own) => partOf(own)),
    };
  }
}

interface Drawn {
  readonly bin: Bin;
  readonly statistics: readonly (readonly Resampled[])[];
}

/** The rows that a group is compared with. They are summed once, and each group then takes its own away. */
interface Pool {
  readonly scored: number;
  /** Of each emotion's scores. */
  readonly sums: readonly Resampled[];
}

function poolOf(groups: readonly Drawn[]): Pool {
  const scored = groups.filter(({ bin }) => bin.scored > 0);
  const sums = scored[0]?.statistics.map((first, index) => {
    const summed = (pick: (mean: Resampled) => number) =>
      sumOf(scored, ({ bin, statistics }) => bin.scored * pick(itemAt(itemAt(statistics, index), 0)));
    return {
      value: summed(({ value }) => value),
      resamples: itemAt(first, 0).resamples.map((_, at) => summed(({ resamples }) => resamples[at] ?? NaN)),
    };
  });
  return { scored: sumOf(scored, ({ bin }) => bin.scored), sums: sums ?? [] };
}

/** Each group is resampled by itself, so a difference is between independent resamples. */
function partOf({ bin, statistics }: Drawn, pool: Pool = poolOf([]), isInPool = false): Part {
  const { name, scored, skipped } = bin;
  const ownInPool = isInPool ? scored : 0;
  const elsewhere = pool.scored - ownInPool;
  const emotions = statistics.map((own, index): [Emotion, EmotionSummary] => {
    const { emotion, highest: high, lowest } = itemAt(bin.emotions, index);
    const figure = (at: number) => figureOf(itemAt(own, at), scored);
    const against = (pick: (mean: Resampled) => number) =>
      pick(itemAt(own, 0)) - (pick(itemAt(pool.sums, index)) - ownInPool * pick(itemAt(own, 0))) / elsewhere;
    const difference = () => ({
      value: against(({ value }) => value),
      resamples: itemAt(own, 0).resamples.map((_, at) => against(({ resamples }) => resamples[at] ?? NaN)),
    });
    return [
      emotion,
      {
        mean: figure(0),
        q25: figure(1),
        median: figure(2),
        q75: figure(3),
        difference: elsewhere > 0 ? figureOf(difference(), Math.min(scored, elsewhere)) : undefined,
        highest: high,
        lowest,
      },
    ];
  });
  return { ...name, scored, skipped, emotions: Object.fromEntries(emotions) };
}

function figureOf({ value, resamples }: Resampled, rows: number): Figure {
  if (rows < MIN_FOR_INTERVAL) return { value: rounded(value), low: null, high: null };
  const { low, high } = intervalOf(resamples);
  return { value: rounded(value), low: rounded(low), high: rounded(high) };
}
