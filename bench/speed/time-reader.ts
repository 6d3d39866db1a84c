/** Times one precision of the scorer, and prints a `Timing`. It has a process to itself, as each of its peers has. */
import { readFileSync } from 'node:fs';
import { DIST } from '../../scripts/steps/paths';
import { readProse } from '../../src/documents/prose/prose';
import { DEFAULT_EMOTIONS } from '../../src/emotion/emotions';
import { withContext } from '../../src/emotion/passage';
import { readInOrder } from '../../src/emotion/read-in-order';
import { CliModels } from '../../src/hosts/cli/models';
import type { Precision } from '../../src/models/graph';
import { shippedEngine } from '../engine';
import { secondsTaken } from '../timing';

export interface Request {
  readonly precision: Precision;
  /** With helpers, as the command line reads. They are always int8, and their loading is counted. */
  readonly isTeam: boolean;
  readonly source: string;
  readonly threads: number;
}

export interface Timing {
  readonly seconds: number;
  /** For each sentence, its default emotions. */
  readonly scores: readonly number[];
}

const OPTIONS = { emotions: DEFAULT_EMOTIONS, prefixes: true };

async function time({ precision, isTeam, source, threads }: Request): Promise<Timing> {
  const engine = await shippedEngine({ precision, threads, mayConvert: false });
  const scorer = await (isTeam ? new CliModels({ offline: true }, engine, DIST).openScorer() : engine.openScorer());
  const scores: number[] = [];
  const seconds = await secondsTaken(async () => {
    for await (const chunk of readInOrder(
      scorer,
      withContext(readProse(source, 'text')),
      (sentence) => [sentence],
      OPTIONS,
    )) {
      for (const { reading } of chunk.flatMap(({ read }) => read))
        scores.push(...DEFAULT_EMOTIONS.map((emotion) => reading[emotion]?.score ?? NaN));
    }
  });
  return { seconds, scores };
}

void time(JSON.parse(readFileSync(0, 'utf8')) as Request).then((timing) => {
  console.log(JSON.stringify(timing));
});
