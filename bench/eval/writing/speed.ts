import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { mean } from '../../../src/base/lists';
import { judgedInputs } from '../../data/rewrites';
import { LOCAL_SYSTEMS, type LocalSystem } from '../../judging/systems';
import { cpuName } from '../../timing';
import type { Cell, Section } from '../section';
import { SYSTEMS } from './rewrites';
import type { WritingEvaluation } from './tasks';
import type { TimingRequest, WriterTiming } from './time-writer';

const SENTENCES = 8;

export async function measureSpeed({ split, trials }: WritingEvaluation): Promise<Section> {
  const inputs = judgedInputs(split).slice(0, SENTENCES);
  await trials.close();
  const rows: Cell[][] = [];
  for (const system of Object.keys(LOCAL_SYSTEMS) as LocalSystem[]) {
    await trials.engine.store.fetch(LOCAL_SYSTEMS[system].writer);
    await trials.engine.prepare('generator', LOCAL_SYSTEMS[system].writer);
    const request: TimingRequest = { system, inputs };
    const script = [...process.execArgv, join(__dirname, 'time-writer.ts'), JSON.stringify(request)];
    const own = JSON.parse(execFileSync(process.execPath, script, { encoding: 'utf8' })) as WriterTiming;
    const spread = (seconds: number[]) => `${mean(seconds).toFixed(1)}; ${Math.max(...seconds).toFixed(1)}`;
    rows.push([
      SYSTEMS[system],
      own.loadSeconds.toFixed(1),
      spread(own.first),
      spread(own.all),
      own.gigabytes.toFixed(2),
    ]);
  }
  const words = mean(inputs.map(({ text }) => text.split(' ').length)).toFixed(0);
  const caption =
    `The first ${String(inputs.length)} inputs, of ${words} words on average, on ${cpuName()}. Times are in seconds, ` +
    'as the mean and the slowest. Memory is the whole process, with its scorer.';
  const columns = ['Writer', 'Loading', 'First version', 'All versions', 'Peak memory, GB'];
  return { tables: [{ caption, columns, rows }] };
}
