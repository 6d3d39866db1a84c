import { lastOf } from '../../src/base/lists';
import { shippedEngine } from '../engine';
import { alternate, secondsTaken } from '../timing';
import type { Bench, Row } from './bench';
import { llamaRow, llamaTimer } from './llama';

const STEPS = 32;
/** A rewrite or a completion has about this many drafts under way. */
const DRAFTS = 6;

/** A token at a time, for one text and for several. llama.cpp reads its several as a prompt, with logits for one only. */
export async function measureDecoding(bench: Bench): Promise<Row[]> {
  const engine = await shippedEngine({ threads: bench.threads });
  await engine.store.fetch('large');
  const generator = await engine.openGenerator('large');
  const rateOf = (count: number) => async () => {
    const session = await generator.begin('continue', generator.vocabulary.encode('The'));
    const [[first] = []] = await session.read([[]]);
    const texts = [...(first?.keys() ?? [])].slice(0, count).map((token) => [token]);
    const seconds = await secondsTaken(async () => {
      for (let step = 0; step < STEPS; step++)
        (await session.read(texts)).forEach((path, at) => texts[at]?.push(...[...lastOf(path).keys()].slice(0, 1)));
    });
    return (STEPS * texts.length) / seconds;
  };
  const peer = (prompt: number, written: number) =>
    llamaTimer(bench, engine, { size: 'large', layers: generator.architecture.layers }, [
      '--n-prompt',
      String(prompt),
      '--n-gen',
      String(written),
    ]);
  const rates = await alternate(bench.rounds, {
    one: rateOf(1),
    llamaOne: peer(0, STEPS),
    several: rateOf(DRAFTS),
    llamaSeveral: peer(DRAFTS, 0),
  });
  await generator.close();
  return [
    llamaRow('The `large` writer, a token at a time', rates.one, rates.llamaOne),
    llamaRow(`The same for ${String(DRAFTS)} drafts at once`, rates.several, rates.llamaSeveral),
  ];
}
