import { highest } from '../../../base';
import { Sample, type Sampled } from '../../../base/statistics/sample';
import { estimateMean, type Figure } from '../../../base/statistics/survey';
import { rounded } from '../../../emotion';
import {
  partsOf,
  type PartName,
  type Placement,
  type Summary,
  type SummedRow,
  type ThemePart,
  type ThemeReport,
} from '../types';
import { countsFor, quoteOf, remarksOf, withQuote, type Quote } from './remarks';
import {
  isComplaint,
  isPraise,
  NO_THEME,
  themesIn,
  type RowTheme,
  type ThemeChoice,
  type ThemeFigures,
  type ThemeMeasure,
} from './types';

const QUOTES = 3;
const TONES = ['complaints', 'praise', 'neither'] as const;

interface CodedRow extends Sampled {
  readonly remarks: readonly Pick<RowTheme, 'name' | 'scores'>[];
}

/** The rows of one part, and no text but each theme's most telling remarks. */
interface Pool {
  readonly rows: CodedRow[];
  readonly quotes: Map<string, Partial<Record<(typeof TONES)[number], readonly Quote[]>>>;
}

const keyOf = ({ column, group, period }: PartName) => JSON.stringify([column, group, period]);

/** Counts who speaks of each theme, who complains of it and who praises it, in each part of a summary. */
export class ThemeTally {
  private readonly pools = new Map<string, Pool>();
  private readonly names: Set<string>;

  constructor(private readonly choice?: ThemeChoice) {
    this.names = new Set(themesIn(choice?.codebook ?? []));
  }

  add(row: SummedRow, { group, period, weight, respondent }: Placement): void {
    const remarks = remarksOf(row);
    if (remarks.length === 0) return;
    const { column } = row;
    const slim = remarks.map(({ name, scores: { valence = 0 } }) => ({ name, scores: { valence } }));
    const coded = { weight, respondent, remarks: slim };
    const keys = new Set([{}, { column }, { column, group }, { column, group, period }].map(keyOf));
    const pools = [...keys].map((key) => {
      const pool: Pool = this.pools.get(key) ?? { rows: [], quotes: new Map() };
      pool.rows.push(coded);
      this.pools.set(key, pool);
      return pool;
    });
    for (const remark of weight === 0 ? [] : remarks) {
      const [quote, tone] = [
        quoteOf(remark, remarks),
        isComplaint(remark) ? 'complaints' : isPraise(remark) ? 'praise' : 'neither',
      ] as const;
      this.names.add(remark.name);
      for (const { quotes } of pools) {
        const known = quotes.get(remark.name) ?? {};
        quotes.set(remark.name, { ...known, [tone]: withQuote(known[tone] ?? [], quote, QUOTES) });
      }
    }
  }

  /** Undefined if no row was given themes. */
  report(summary: Summary): ThemeReport | undefined {
    const all = this.pools.get(keyOf({}));
    if (!all || summary.all.respondents === 0) return this.choice && { parts: [], choice: this.choice };
    const overall = [...this.names].filter((name) => name !== NO_THEME).map((name) => figuresOf(name, all));
    const byShare = highest(overall, Infinity, ({ share }) => share.value);
    const order = [
      ...highest(byShare, Infinity, ({ complaints }) => complaints.value).map(({ name }) => name),
      NO_THEME,
    ];
    // A share of all the answers to several questions is no share of people.
    const parts = partsOf(summary)
      .filter((part) => part !== summary.all || summary.columns.length === 0)
      .flatMap(({ column, group, period, scored, respondents }): ThemePart[] => {
        const pool = respondents > 0 && this.pools.get(keyOf({ column, group, period }));
        return pool
          ? [{ column, group, period, scored, respondents, themes: order.map((name) => figuresOf(name, pool)) }]
          : [];
      });
    return { parts, choice: this.choice };
  }
}

function figuresOf(name: string, { rows, quotes }: Pool): ThemeFigures {
  const has = ({ remarks }: CodedRow, measure: ThemeMeasure) =>
    remarks.some((remark) => remark.name === name && countsFor(measure, remark));
  const figureOf = (measure: ThemeMeasure): Figure => {
    const { value, low, high } = estimateMean(Sample.of(rows, (row) => Number(has(row, measure))).moments);
    return { value: rounded(value), low: low && rounded(low), high: high && rounded(high) };
  };
  const [share, complaints, praise] = [figureOf('share'), figureOf('complaints'), figureOf('praise')];
  const [against = [], inFavour = [], others = []] = TONES.map((tone) => quotes.get(name)?.[tone]);
  const room = Math.max(
    Math.ceil((QUOTES * complaints.value) / (complaints.value + praise.value) - 0.25) || 0,
    QUOTES - inFavour.length,
  );
  return {
    name,
    rows: rows.filter((row) => has(row, 'share')).length,
    quotes: [...against.slice(0, room), ...inFavour, ...others].slice(0, QUOTES).map(({ text }) => text),
    ...{ share, complaints, praise },
  };
}
