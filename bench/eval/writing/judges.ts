import { InputError } from '../../../src/base/errors';
import { peerOutputs, type PeerModel, type PeerOptions } from '../peers';

/** Other people's models, which neither steer nor rank. */
export class Judges {
  constructor(private readonly options: PeerOptions) {}

  /** DistilBERT's chance of "positive". */
  async valences(texts: readonly string[]): Promise<number[]> {
    return (await this.ask('distilbert', texts)).map(([valence = NaN]) => (1 + valence) / 2);
  }

  /** GPT-2's, at each ending. */
  async surprisals(pairs: readonly (readonly [opening: string, ending: string])[]) {
    return (await this.ask('surprisal', pairs.map(joined))).map(([nats = NaN, tokens = NaN]) => ({ nats, tokens }));
  }

  private async ask(model: PeerModel, inputs: readonly string[]): Promise<Float32Array[]> {
    const cache = await peerOutputs(model, 'writing', inputs, this.options);
    if (cache.missing(inputs).length > 0) throw new InputError('The judges of endings need --python.');
    return inputs.map((input) => cache.get(input));
  }
}

function joined(pair: readonly string[]): string {
  return pair.join('\t');
}
