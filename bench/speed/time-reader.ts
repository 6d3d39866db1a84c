/** Times the scorer as the command line runs it, and prints the seconds. It has a process to itself, as each of its peers has. */
import { readFileSync } from 'node:fs';
import { DIST } from '../../scripts/steps/paths';
import { readProse } from '../../src/documents/prose/prose';
import { DEFAULT_EMOTIONS } from '../../src/emotion/emotions';
import { withContext } from '../../src/emotion/passage';
import { readInOrder } from '../../src/emotion/read-in-order';
import { CliModels } from '../../src/hosts/cli/models';
import { shippedEngine } from '../engine';
import { secondsTaken } from '../timing';

export interface Request {
  readonly source: string;
  readonly threads: number;
}

const OPTIONS = { emotions: DEFAULT_EMOTIONS, prefixes: true };

async function time({ source, threads }: Request): Promise<number> {
  const engine = await shippedEngine({ threads, mayConvert: false });
  const scorer = await new CliModels({ offline: true }, engine, DIST).openScorer();
  return secondsTaken(async () => {
    const chunks = readInOrder(scorer, withContext(readProse(source, 'text')), (sentence) => [sentence], OPTIONS);
    while (!(await chunks.next()).done);
  });
}

void time(JSON.parse(readFileSync(0, 'utf8')) as Request).then(console.log);
