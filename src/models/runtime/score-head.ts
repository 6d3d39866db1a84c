import { FEATURE_COUNT, shareOf, type Emotion } from '../../emotion';
import { CARRY_UNITS } from './carry';
import { stacked, type Pooled, type PooledRows } from './features';
import { rowOf, type Input, type Session } from './session';

/** The scorer's view of some prefixes, a row each. These are the inputs of the bands' graph. */
export type Scored = Record<'hidden' | 'logits' | 'taken' | 'state' | 'log_length', Input>;

export function scoreOfLogit(emotion: Emotion, logit: number): number {
  const share = shareOf(logit);
  return emotion === 'valence' ? 2 * share - 1 : share;
}

/** What a learned emotion sees of the prefix in a row. */
export function featuresOf(prefix: Pooled, { hidden, log_length }: Scored, row: number): Float32Array {
  const features = new Float32Array(FEATURE_COUNT);
  const [width, units] = [prefix.state.length, hidden.dims[1] ?? 0];
  features.set(prefix.features.subarray(0, 2 * width));
  features.set(hidden.data.subarray(row * units, (row + 1) * units), 2 * width);
  features[2 * width + units] = log_length.data[row] ?? 0;
  return features;
}

/** The head that scores a text as it stands. */
export class ScoreHead {
  constructor(
    private readonly session: Session,
    /** In the order of the head's outputs. */
    readonly emotions: readonly Emotion[],
  ) {}

  /** What each whole sentence leaves for those after it. */
  async notesOf(sentences: PooledRows): Promise<Float32Array[]> {
    const carries = new Float32Array(sentences.prefixes.length * CARRY_UNITS);
    const { note } = await this.session.run(inputsOf(sentences, carries), ['note']);
    return sentences.prefixes.map((_, row) => rowOf(note, row).slice());
  }

  /** `carries` has an item for each prefix. */
  async run(rows: PooledRows, carries: readonly Float32Array[]): Promise<Scored> {
    const { prefixes } = rows;
    const { length } = prefixes;
    const states = stacked(prefixes.map(({ state }) => state));
    return {
      ...(await this.session.run(inputsOf(rows, stacked(carries)), ['hidden', 'logits', 'taken'])),
      state: { data: states, dims: [length, states.length / length] },
      log_length: { data: Float32Array.from(prefixes, (prefix) => Math.log(prefix.length)), dims: [length, 1] },
    };
  }

  logitOf(scored: Scored, row: number, emotion: Emotion): number {
    return scored.logits.data[row * this.emotions.length + this.emotions.indexOf(emotion)] ?? NaN;
  }

  close(): Promise<void> {
    return this.session.close();
  }
}

function inputsOf({ prefixes: { length }, features }: PooledRows, carries: Float32Array): Record<string, Input> {
  return {
    features: { data: features, dims: [length, features.length / length] },
    carry: { data: carries, dims: [length, CARRY_UNITS] },
  };
}
