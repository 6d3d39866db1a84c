/** Times one precision of the reader, and prints a `Timing`. It has a process to itself, as each of its peers has. */
import { readFileSync } from 'node:fs';
import { DEFAULT_EMOTIONS } from '../../src/core/emotions';
import type { Precision } from '../../src/core/graph';
import { readInOrder } from '../../src/engine/read-in-order';
import { readProse } from '../../src/text/prose';
import { shippedEngine } from '../engine';
import { secondsTaken } from '../timing';

export interface Request {
  readonly precision: Precision;
  readonly source: string;
  readonly threads: number;
}

export interface Timing {
  readonly seconds: number;
  /** For each sentence, its default emotions. */
  readonly scores: readonly number[];
}

const OPTIONS = { emotions: DEFAULT_EMOTIONS, prefixes: true };

async function time({ precision, source, threads }: Request): Promise<Timing> {
  const reader = await (await shippedEngine({ precision, threads, mayConvert: false })).openReader();
  const scores: number[] = [];
  const seconds = await secondsTaken(async () => {
    for await (const chunk of readInOrder(reader, readProse(source, 'text'), (sentence) => [sentence], OPTIONS)) {
      for (const { reading } of chunk.flatMap(({ read }) => read))
        scores.push(...DEFAULT_EMOTIONS.map((emotion) => reading[emotion]?.score ?? NaN));
    }
  });
  return { seconds, scores };
}

void time(JSON.parse(readFileSync(0, 'utf8')) as Request).then((timing) => {
  console.log(JSON.stringify(timing));
});
