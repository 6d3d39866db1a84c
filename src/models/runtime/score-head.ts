import { FEATURE_COUNT, shareOf, type Emotion } from '../../emotion';
import { CARRY_UNITS, carryOf } from './carry';
import type { Pooled } from './features';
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
  async notesOf(sentences: readonly Pooled[]): Promise<Float32Array[]> {
    const { note } = await this.session.run(
      inputsOf(
        sentences,
        sentences.map(() => carryOf([])),
      ),
      ['note'],
    );
    return sentences.map((_, row) => rowOf(note, row).slice());
  }

  /** `carries` has an item for each prefix. */
  async run(prefixes: readonly Pooled[], carries: readonly Float32Array[]): Promise<Scored> {
    const rows = prefixes.length;
    const width = prefixes[0]?.state.length ?? 0;
    const states = new Float32Array(rows * width);
    prefixes.forEach(({ state }, row) => states.set(state, row * width));
    const outputs = await this.session.run(inputsOf(prefixes, carries), ['hidden', 'logits', 'taken']);
    return {
      ...outputs,
      state: { data: states, dims: [rows, width] },
      log_length: { data: Float32Array.from(prefixes, ({ length }) => Math.log(length)), dims: [rows, 1] },
    };
  }

  logitOf(scored: Scored, row: number, emotion: Emotion): number {
    return scored.logits.data[row * this.emotions.length + this.emotions.indexOf(emotion)] ?? NaN;
  }

  close(): Promise<void> {
    return this.session.close();
  }
}

function inputsOf(prefixes: readonly Pooled[], carries: readonly Float32Array[]): Record<string, Input> {
  const [rows, count] = [prefixes.length, prefixes[0]?.features.length ?? 0];
  const [features, carry] = [new Float32Array(rows * count), new Float32Array(rows * CARRY_UNITS)];
  prefixes.forEach((prefix, row) => features.set(prefix.features, row * count));
  carries.forEach((each, row) => carry.set(each, row * CARRY_UNITS));
  return { features: { data: features, dims: [rows, count] }, carry: { data: carry, dims: [rows, CARRY_UNITS] } };
}
