import { LEVELS, type Emotion } from '../../emotion';
import { scoreOfLogit, type Scored, type ScoreHead } from './score-head';
import type { Session } from './session';

const COUNT = LEVELS.length;
const ANCHOR = 4;

/**
 * The head that predicts the quantiles of a sentence's final score. models/training/recipe/bands.py must agree with it.
 *
 * It works on logits. An emotion's first raw value is the offset of one middle quantile from the score so far, and the
 * others are the gaps between neighbours, so the quantiles cannot cross.
 */
export class Bands {
  constructor(
    private readonly session: Session,
    private readonly scoreHead: ScoreHead,
    /** For each emotion and level, where among the head's own quantiles (0 to 9, or beyond) that level truly lies. */
    private readonly places: Float32Array,
  ) {}

  /** Runs the head once, and returns what gives any emotion's quantiles, row after row. */
  async run(scored: Scored): Promise<(emotion: Emotion) => Float32Array> {
    const { raw } = await this.session.run(scored, ['raw']);
    const [rows = 0, columns = 0] = raw.dims;
    const own = new Float64Array(COUNT);
    return (emotion) => {
      const first = this.scoreHead.emotions.indexOf(emotion) * COUNT;
      const quantiles = new Float32Array(rows * COUNT);
      for (let row = 0; row < rows; row++) {
        const at = row * columns + first;
        for (let level = 1; level < COUNT; level++)
          own[level] = (own[level - 1] ?? 0) + softplus(raw.data[at + level] ?? 0);
        const shift = this.scoreHead.logitOf(scored, row, emotion) + (raw.data[at] ?? 0) - (own[ANCHOR] ?? 0);
        for (let level = 0; level < COUNT; level++) {
          quantiles[row * COUNT + level] = scoreOfLogit(
            emotion,
            shift + valueAt(own, this.places[first + level] ?? level),
          );
        }
      }
      return quantiles;
    };
  }

  close(): Promise<void> {
    return this.session.close();
  }
}

function softplus(value: number): number {
  return Math.max(value, 0) + Math.log1p(Math.exp(-Math.abs(value)));
}

function valueAt(values: Float64Array, place: number): number {
  const index = Math.min(COUNT - 2, Math.max(0, Math.floor(place)));
  const below = values[index] ?? 0;
  return below + ((values[index + 1] ?? 0) - below) * (place - index);
}
