import { groupBy, itemAt } from '../../base';
import { Sample } from '../../base/statistics/sample';
import { estimateDifference, estimateMean, estimateQuantiles } from '../../base/statistics/survey';
import { rounded, type Emotion } from '../../emotion';
import { findingsIn } from './findings/findings';
import { absentFrom, observe, onScaleOf, valueFor, type Observation, type Place } from './measures';
import { mostTelling, tellingOf, type Telling } from './telling';
import {
  namesIn,
  QUANTILES,
  type EmotionSummary,
  type Figure,
  type Part,
  type PartName,
  type Placement,
  type Summary,
  type SummarySettings,
  type SummedRow,
} from './types';

/** The rows of one place: their numbers, and no text but the most telling sentences for each emotion. */
interface Bin {
  readonly place: Place;
  readonly rows: Observation[];
  readonly skipped: Part['skipped'];
  telling: Telling[];
}

/** Some bins together, with a sample of each emotion's scores. */
interface Pool {
  readonly name: PartName;
  readonly bins: readonly Bin[];
  readonly rows: readonly Observation[];
  readonly samples: readonly Sample[];
}

/** Gathers scored rows, and sums them up by column, by group and by period. */
export class Tally {
  private readonly bins = new Map<string, Bin>();

  constructor(private readonly settings: SummarySettings) {}

  add(row: SummedRow, { group, groups, period, weight, respondent }: Placement): void {
    const { emotions } = this.settings;
    const { column, scores, skipped = 'no words' } = row;
    const key = JSON.stringify([column, group, period]);
    const bin = this.bins.get(key) ?? {
      place: { column, group, groups, period },
      rows: [],
      skipped: {},
      telling: emotions.map(() => mostTelling([])),
    };
    this.bins.set(key, bin);
    if (!scores) return void (bin.skipped[skipped] = (bin.skipped[skipped] ?? 0) + 1);
    bin.rows.push({ place: bin.place, weight, respondent, ...observe(row, emotions) });
    if (weight !== 0)
      bin.telling = bin.telling.map((known, at) => mostTelling([known, tellingOf(row, itemAt(emotions, at))]));
  }

  summary(): Summary {
    const { settings } = this;
    const order = namesIn(settings.column);
    const collator = new Intl.Collator('en', { numeric: true });
    const bins = [...this.bins.values()].sort(
      ({ place: a }, { place: b }) =>
        order.indexOf(a.column ?? '') - order.indexOf(b.column ?? '') ||
        collator.compare(a.group ?? '', b.group ?? '') ||
        collator.compare(a.period ?? '', b.period ?? ''),
    );
    const all = this.poolOf({}, bins);
    const columns = order.length > 1 ? this.split(all, 'column') : [];
    const wholes = (columns.length > 0 ? columns : [all]).map((whole) => ({
      whole,
      groups: this.split(whole, 'group'),
    }));
    const counted = all.rows.filter(({ weight }) => weight !== 0);
    return {
      settings,
      all: this.partOf(all),
      columns: columns.map((column) => this.partOf(column)),
      groups: wholes.flatMap(({ whole, groups }) => {
        const baseline = groups.find(({ name }) => name.group === settings.baseline);
        return groups.map((own) => this.partOf(own, settings.baseline === undefined ? whole : baseline));
      }),
      periods: wholes
        .flatMap(({ whole, groups }) => (groups.length > 0 ? groups : [whole]))
        .flatMap((pool) => this.split(pool, 'period').map((own) => this.partOf(own))),
      absent: absentFrom(counted, settings.emotions),
      ...findingsIn(counted, settings),
    };
  }

  private poolOf(name: PartName, bins: readonly Bin[]): Pool {
    const { emotions } = this.settings;
    const rows = bins.flatMap((bin) => bin.rows);
    const samples = emotions.map((emotion) => Sample.of(rows, valueFor({ measure: 'mean', emotion }, emotions)));
    return { name, bins, rows, samples };
  }

  private split({ name, bins }: Pool, by: keyof PartName): Pool[] {
    return [...groupBy(bins, ({ place }) => place[by])].flatMap(([value, own]) =>
      value === undefined ? [] : this.poolOf({ ...name, [by]: value }, own),
    );
  }

  /** `compared` is the baseline's pool, or that of all the groups. */
  private partOf(pool: Pool, compared?: Pool): Part {
    const skipped: Part['skipped'] = {};
    for (const bin of pool.bins)
      for (const [reason, count] of Object.entries(bin.skipped) as [keyof typeof skipped, number][])
        skipped[reason] = (skipped[reason] ?? 0) + count;
    const respondents = pool.samples[0]?.moments.respondents ?? 0;
    const emotions = (respondents > 0 ? this.settings.emotions : []).map((emotion, at): [Emotion, EmotionSummary] => [
      emotion,
      this.emotionIn(pool, at, compared === pool ? undefined : compared),
    ]);
    return { ...pool.name, scored: pool.rows.length, respondents, skipped, emotions: Object.fromEntries(emotions) };
  }

  private emotionIn({ rows, bins, samples }: Pool, at: number, compared?: Pool): EmotionSummary {
    const { emotions, baseline } = this.settings;
    const [emotion, own, other] = [itemAt(emotions, at), itemAt(samples, at), compared?.samples[at]];
    const contrast = other && (baseline === undefined ? own.againstRestOf(other) : own.against(other));
    const quantiles = estimateQuantiles(rows, ({ scores }) => itemAt(scores, at), Object.values(QUANTILES));
    const scaled = (mean: number) => onScaleOf(emotion, mean);
    const negative = emotion === 'valence' ? Sample.of(rows, valueFor({ measure: 'negative' }, emotions)) : undefined;
    return {
      mean: shown(estimateMean(own.moments), scaled),
      q25: shown(itemAt(quantiles, 0)),
      median: shown(itemAt(quantiles, 1)),
      q75: shown(itemAt(quantiles, 2)),
      difference: contrast?.other.respondents
        ? shown(estimateDifference(contrast), (gap) => scaled(gap) - scaled(0))
        : undefined,
      negative: negative && shown(estimateMean(negative.moments)),
      ...mostTelling(bins.map(({ telling }) => itemAt(telling, at))),
    };
  }
}

function shown({ value, low, high }: Figure, scaled = (each: number) => each): Figure {
  const end = (each: number | null) => (each === null ? null : rounded(scaled(each)));
  return { value: rounded(scaled(value)), low: end(low), high: end(high) };
}
