import { lastOf } from '../../src/core/lists';
import { shippedEngine } from '../engine';
import { alternate, secondsTaken } from '../timing';
import type { Bench, Row } from './bench';
import { llamaRow, llamaTimer } from './llama';

const TOKENS = 64;

/** One text, a token at a time. */
export async function measureDecoding(bench: Bench): Promise<Row[]> {
  const engine = await shippedEngine({ threads: bench.threads });
  await engine.store.fetch('large');
  const writer = await engine.openWriter('large');
  const { layers } = writer.architecture;
  const { own, llama } = await alternate(bench.rounds, {
    own: async () => {
      const draft = await writer.begin('continue', writer.vocabulary.encode('The'));
      const written: number[] = [];
      const step = async () => {
        const [path = []] = await draft.read([written]);
        written.push(...[...lastOf(path).keys()].slice(0, 1));
      };
      // The prompt has already given the first.
      await step();
      const seconds = await secondsTaken(async () => {
        while (written.length <= TOKENS) await step();
      });
      return TOKENS / seconds;
    },
    llama: llamaTimer(bench, engine, { size: 'large', layers }, ['--n-prompt', '0', '--n-gen', String(TOKENS)]),
  });
  await writer.close();
  return [llamaRow('The `large` writer, a token at a time', own, llama, 1.4)];
}
