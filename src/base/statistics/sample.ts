/** A row of a survey. By default it weighs 1, and is the only row of its respondent. */
export interface Sampled {
  readonly weight?: number;
  readonly respondent?: string;
}

/** One respondent's rows: their total weight, and the weighted total of their values. */
interface Respondent {
  weight: number;
  total: number;
}

/** Sums over respondents, from which a weighted mean and its variance follow. Values are in 0..1. */
export class Moments {
  respondents = 0;
  weight = 0;
  total = 0;
  weightSquares = 0;
  products = 0;
  totalSquares = 0;

  get mean(): number {
    return Math.min(1, Math.max(0, this.total / this.weight));
  }

  /** Of the mean. */
  get variance(): number {
    const { mean, weight, weightSquares, products, totalSquares } = this;
    return Math.max(0, totalSquares - 2 * mean * products + mean ** 2 * weightSquares) / weight ** 2;
  }

  /** How many people of equal weight would give as steady a mean (Kish's effective size). */
  get effectiveSize(): number {
    return this.weight ** 2 / this.weightSquares;
  }

  /** Counts a respondent in, or out again. */
  count({ weight, total }: Respondent, sign: 1 | -1 = 1): this {
    this.respondents += sign;
    this.weight += sign * weight;
    this.total += sign * total;
    this.weightSquares += sign * weight * weight;
    this.products += sign * weight * total;
    this.totalSquares += sign * total * total;
    return this;
  }

  plus(other = new Moments(), sign: 1 | -1 = 1): Moments {
    const sum = new Moments();
    for (const key of ['respondents', 'weight', 'total', 'weightSquares', 'products', 'totalSquares'] as const)
      sum[key] = this[key] + sign * other[key];
    return sum;
  }
}

/** Two sets of rows, which may have respondents in common. */
export interface Contrast {
  readonly own: Moments;
  readonly other: Moments;
  /** How many respondents are in both. */
  readonly shared: number;
  /** Of the two means. */
  readonly covariance: number;
}

/** One value of some rows, gathered by respondent. Rows that weigh nothing are left out. */
export class Sample {
  readonly moments = new Moments();
  private readonly named = new Map<string, Respondent>();

  static of<Row extends Sampled>(rows: readonly Row[], valueOf: (row: Row, at: number) => number): Sample {
    const sample = new Sample();
    rows.forEach((row, at) => {
      const { weight = 1, respondent } = row;
      if (weight === 0) return;
      const total = weight * valueOf(row, at);
      const known = respondent === undefined ? undefined : sample.named.get(respondent);
      if (known) {
        known.weight += weight;
        known.total += total;
      } else if (respondent === undefined) sample.moments.count({ weight, total });
      else sample.named.set(respondent, { weight, total });
    });
    for (const respondent of sample.named.values()) sample.moments.count(respondent);
    return sample;
  }

  /** With a sample that has none of these rows. */
  against({ moments, named }: Sample): Contrast {
    const pairs = [...this.named].flatMap(([id, own]) => {
      const other = named.get(id);
      return other ? [{ own, other }] : [];
    });
    return contrastOf(this.moments, moments, pairs);
  }

  /** With the other rows of a sample that has all of these. It takes no longer for a larger whole. */
  againstRestOf(whole: Sample): Contrast {
    const rest = whole.moments.plus(this.moments, -1);
    const pairs = [];
    for (const [id, own] of this.named) {
      const all = whole.named.get(id) ?? own;
      if (all.weight <= own.weight * (1 + ROUNDING)) continue;
      const other = { weight: all.weight - own.weight, total: all.total - own.total };
      rest.count(all, -1).count(own).count(other);
      pairs.push({ own, other });
    }
    return contrastOf(this.moments, rest, pairs);
  }
}

/** Sums of the same numbers in another order differ by less than this share. */
export const ROUNDING = 1e-12;

function contrastOf(own: Moments, other: Moments, pairs: readonly Record<'own' | 'other', Respondent>[]): Contrast {
  const pull = ({ weight, total }: Respondent, on: Moments) => (total - weight * on.mean) / on.weight;
  const covariance = pairs.reduce((sum, pair) => sum + pull(pair.own, own) * pull(pair.other, other), 0);
  return { own, other, shared: pairs.length, covariance };
}
