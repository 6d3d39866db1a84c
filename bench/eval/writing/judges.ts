import { InputError } from '../../../src/base/errors';
import type { Emotion } from '../../../src/emotion/emotions';
import { peerOutputs, type PeerModel, type PeerOptions } from '../peers';

/** Other people's models, which neither steer nor rank. */
export class Judges {
  constructor(private readonly options: PeerOptions) {}

  /** From 0 to 1: DistilBERT's chance of "positive", or BART's that the text entails a fixed hypothesis. */
  async scores(items: readonly { text: string; emotion: Emotion }[]): Promise<number[]> {
    const valent = items.filter(({ emotion }) => emotion === 'valence');
    const others = items.filter(({ emotion }) => emotion !== 'valence');
    const valences = await this.ask(
      'distilbert',
      valent.map(({ text }) => text),
    );
    const chances = await this.entailments(
      others.map(({ text, emotion }) => [text, `This text expresses ${emotion}.`]),
    );
    return items.map((item) =>
      item.emotion === 'valence' ? (1 + (valences.shift()?.[0] ?? NaN)) / 2 : (chances.shift() ?? NaN),
    );
  }

  /** The chance of entailment, against both contradiction and neither. */
  async entailments(pairs: readonly (readonly [premise: string, hypothesis: string])[]): Promise<number[]> {
    return (await this.ask('entailment', pairs.map(joined))).map((chances) => chances[2] ?? NaN);
  }

  /** GPT-2's, at each ending. */
  async surprisals(pairs: readonly (readonly [opening: string, ending: string])[]) {
    return (await this.ask('surprisal', pairs.map(joined))).map(([nats = NaN, tokens = NaN]) => ({ nats, tokens }));
  }

  private async ask(model: PeerModel, inputs: readonly string[]): Promise<Float32Array[]> {
    const cache = await peerOutputs(model, 'writing', inputs, this.options);
    if (cache.missing(inputs).length > 0) throw new InputError('The judges of rewrites need --python.');
    return inputs.map((input) => cache.get(input));
  }
}

function joined(pair: readonly string[]): string {
  return pair.join('\t');
}
