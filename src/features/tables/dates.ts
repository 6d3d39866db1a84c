/* eslint-disable no-restricted-globals -- Date does arithmetic here, and never tells the time */
import { counted, InputError } from '../../base';
import { EPOCHS } from '../../documents/table/xlsx/values';
import { DATE_ORDERS, PERIODS, type DateOrder, type Period } from './types';

/** A date as days since 1970, as it is read with the day first and with the month first. */
type Readings = Record<DateOrder, number | undefined>;

const DAY_MS = 86_400_000;
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH = `(?<name>${MONTHS.join('|')})[a-z]*\\.?`;
/** A time of day and its zone are left out: a row belongs to the day that is written. */
const FORMS = [
  String.raw`(?<year>\d{4})[-/.](?<month>\d\d?)(?:[-/.](?<day>\d\d?))?`,
  String.raw`(?<first>\d\d?)[-/.](?<second>\d\d?)[-/.](?<year>\d{4}|\d\d)`,
  String.raw`(?<day>\d\d?)(?:st|nd|rd|th|\.)?[ -]${MONTH},?[ -](?<year>\d{4}|\d\d)`,
  String.raw`${MONTH}(?: (?<day>\d\d?)(?:st|nd|rd|th)?,?)? (?<year>\d{4})`,
].map(
  (form) =>
    new RegExp(String.raw`^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?${form}(?:,?[T ]+(?:at )?\d\d?:\d\d.*)?$`, 'i'),
);
/** As in Excel, 29 is 2029 and 30 is 1930. */
const PIVOT_YEAR = 30;
const DAYS: Record<Period, number> = { day: 1, week: 7, month: 30.4, quarter: 91.3, year: 365.25 };
/** The period is the shortest that makes no more points than this, with about this many rows in each. */
const USUAL = { points: 36, rows: 10 };

/** Up to this share of a column's dates may be in the other order of day and month, and are taken for slips. */
const MAX_MISORDERED = 0.05;
const YEAR = /^(?:1[5-9]|20)\d\d(?:\.0)?$/;

/** A year, Excel's day numbers from 1954 to 2091, Unix time in seconds or milliseconds from 2001 on, and 20240331. */
function dayOfNumber(text: string): number | undefined {
  if (YEAR.test(text)) return Date.UTC(Number(text)) / DAY_MS;
  const number = Number(text.replace(',', '.'));
  if (/^[2-6]\d{4}(?:[.,]\d+)?$/.test(text)) return Math.floor(number) - EPOCHS[1900];
  if (/^[1-3]\d{9}(?:\.\d+)?$/.test(text)) return Math.floor((1000 * number) / DAY_MS);
  if (/^[1-3]\d{12}$/.test(text)) return Math.floor(number / DAY_MS);
  return /^(?:19|20)\d{6}$/.test(text) ? writtenReadingsOf(text.replace(/(....)(..)/, '$1-$2-')).dmy : undefined;
}

function writtenReadingsOf(text: string): Readings {
  const {
    year,
    month,
    day = '1',
    name,
    first,
    second,
  } = FORMS.map((form) => form.exec(text.trim())).find(Boolean)?.groups ?? {};
  const fullYear = year?.length === 2 ? Number(year) + (Number(year) < PIVOT_YEAR ? 2000 : 1900) : Number(year);
  const dayOf = (ownMonth: number, ownDay: number) => {
    const date = new Date(Date.UTC(fullYear, ownMonth - 1, ownDay));
    return date.getUTCMonth() === ownMonth - 1 && date.getUTCFullYear() === fullYear
      ? date.getTime() / DAY_MS
      : undefined;
  };
  if (first !== undefined)
    return { dmy: dayOf(Number(second), Number(first)), mdy: dayOf(Number(first), Number(second)) };
  const only = dayOf(name ? MONTHS.indexOf(name.toLowerCase()) + 1 : Number(month), Number(day));
  return { dmy: only, mdy: only };
}

/** Works out how a column's dates are written, from its cells, which are shown to it in turn. */
export class DatePoll {
  /** The first bare number, other than a year, that was read as a date. */
  private firstNumber?: { text: string; date: string };
  private filled = 0;
  private dates = 0;
  /** The cells that are a bare year: how many, the line of the first, and the earliest and latest as days. */
  private readonly years = { count: 0, line: 0, first: Infinity, last: -Infinity };
  /** For each order, how many cells it cannot read, and the line of the first. */
  private readonly unreadable = { dmy: { count: 0, line: 0 }, mdy: { count: 0, line: 0 } };
  private ambiguous?: { line: number; text: string };
  private readonly days = { dmy: [Infinity, -Infinity], mdy: [Infinity, -Infinity] };

  /** A bare number may as well be a postcode or a price, so it counts only in a column that is `saidToHoldDates`. */
  constructor(private readonly saidToHoldDates = false) {}

  add(text: string, line: number): void {
    if (!/\d/.test(text)) return;
    this.filled++;
    const numbered = this.saidToHoldDates ? dayOfNumber(text.trim()) : undefined;
    const readings = numbered === undefined ? writtenReadingsOf(text) : { dmy: numbered, mdy: numbered };
    if ((readings.dmy ?? readings.mdy) !== undefined) this.dates++;
    if (numbered !== undefined && YEAR.test(text.trim())) {
      const { years } = this;
      years.count++;
      years.line ||= line;
      [years.first, years.last] = [Math.min(years.first, numbered), Math.max(years.last, numbered)];
      return;
    }
    if (numbered !== undefined) this.firstNumber ??= { text: text.trim(), date: isoOf(new Date(numbered * DAY_MS)) };
    if (readings.dmy !== readings.mdy) this.ambiguous ??= { line, text };
    for (const order of DATE_ORDERS) {
      const day = readings[order];
      if (day === undefined) {
        this.unreadable[order].count++;
        this.unreadable[order].line ||= line;
      } else
        this.days[order] = [
          Math.min(day, ...this.days[order].slice(0, 1)),
          Math.max(day, ...this.days[order].slice(1)),
        ];
    }
  }

  get isOfDates(): boolean {
    return this.dates > this.filled / 2;
  }

  get isOfYears(): boolean {
    return this.isOfDates && this.years.count > this.dates / 2;
  }

  /** Whether the day or the month could come first. */
  get needsOrder(): boolean {
    return this.ambiguous !== undefined && this.unreadable.dmy.count === this.unreadable.mdy.count;
  }

  /** Throws unless the dates can be read in just one way. A few that are impossible are left out. */
  settle(table: string, column: string, asked: { order?: DateOrder; period?: Period }, groups = 1): Calendar {
    const place = `The column ${JSON.stringify(column)} of ${table}`;
    const order = asked.order ?? (this.unreadable.mdy.count < this.unreadable.dmy.count ? 'mdy' : 'dmy');
    const { count, line } = this.unreadable[order];
    if (this.dates === 0) throw new InputError(`${place} holds no dates. Write them as 2024-03-31.`);
    const misordered = count - (this.filled - this.dates);
    if (count > this.filled / 2 || misordered > MAX_MISORDERED * this.dates)
      throw new InputError(
        `${place} has, at line ${line}, something that is no date, or is not written like the others.`,
      );
    if (!asked.order && this.needsOrder && this.ambiguous)
      throw new InputError(
        `${place} has ${this.ambiguous.text.slice(0, 20)} at line ${this.ambiguous.line}, which may start with the day or the month. Say which with --dates dmy or mdy.`,
      );
    const { firstNumber, years, isOfYears } = this;
    if (isOfYears && (asked.period ?? 'year') !== 'year')
      throw new InputError(`${place} holds years, so its trend can only be by year.`);
    const [first = 0, last = 0] = this.days[order];
    const most = Math.max(4, Math.min(USUAL.points, this.dates / groups / USUAL.rows));
    const fitting = isOfYears ? undefined : PERIODS.find((each) => (last - first) / DAYS[each] < most);
    const period = asked.period ?? fitting ?? 'year';
    const span = period === 'year' ? Math.max(last, years.last) - Math.min(first, years.first) : last - first;
    const notices = [
      firstNumber && `Numbers in “${column}” are read as dates: ${firstNumber.text} is ${firstNumber.date}.`,
      count > 0 &&
        `The trend leaves out ${counted(count, 'row')} whose date in “${column}” is impossible or cannot be read, first at line ${line}.`,
      years.count > 0 &&
        period !== 'year' &&
        `The trend leaves out ${counted(years.count, 'row')} with only a year in “${column}”, first at line ${years.line}.`,
    ].filter((notice) => typeof notice === 'string');
    return new Calendar(order, period, Math.ceil(span / DAYS[period]) + 1, notices, this.saidToHoldDates);
  }
}

class Calendar {
  constructor(
    readonly order: DateOrder,
    readonly period: Period,
    /** About how many periods the dates span. */
    readonly length: number,
    readonly notices: readonly string[],
    private readonly readsNumbers: boolean,
  ) {}

  /** The first day of a cell's period, as 2024-03-01. A week starts on Monday. */
  startOf(text: string): string | undefined {
    const day = (this.readsNumbers ? dayOfNumber(text.trim()) : undefined) ?? writtenReadingsOf(text)[this.order];
    if (day === undefined || (this.period !== 'year' && YEAR.test(text.trim()))) return undefined;
    const date = new Date(day * DAY_MS);
    const months = { day: 0, week: 0, month: 1, quarter: 3, year: 12 }[this.period];
    if (months > 0) date.setUTCMonth(date.getUTCMonth() - (date.getUTCMonth() % months), 1);
    if (this.period === 'week') date.setUTCDate(date.getUTCDate() - ((date.getUTCDay() + 6) % 7));
    return isoOf(date);
  }
}

function isoOf(date: Date): string {
  return date.toISOString().slice(0, 'yyyy-mm-dd'.length);
}

/** A period in words, by its first day: "July 2025", "Q3 2025", "the week of 7 July 2025". */
export function nameOfPeriod(start: string, period: Period): string {
  const date = new Date(start);
  const year = date.getUTCFullYear();
  const month = `${date.toLocaleString('en', { month: 'long', timeZone: 'UTC' })} ${year}`;
  const day = `${date.getUTCDate()} ${month}`;
  return { day, week: `the week of ${day}`, month, quarter: `Q${date.getUTCMonth() / 3 + 1} ${year}`, year: `${year}` }[
    period
  ];
}
