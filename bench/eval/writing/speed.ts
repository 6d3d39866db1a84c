import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { highest, itemAt, mean } from '../../../src/base/lists';
import { MODEL_SIZES } from '../../../src/models/sizes';
import { cpuName } from '../../timing';
import type { Cell, Section } from '../section';
import { mixedTasks, type WritingEvaluation } from './tasks';
import type { TimingRequest, WriterTiming } from './time-writer';
import { meanOf } from './verdicts';

const SENTENCES = 12;
const WORDS = 20;

export async function measureSpeed(evaluation: WritingEvaluation): Promise<Section> {
  const lengthOf = ({ text }: { text: string }) => text.split(' ').length;
  const tasks = highest(await mixedTasks(evaluation), SENTENCES, (task) => -Math.abs(lengthOf(task) - WORDS));
  const { engine } = evaluation.trials;
  await evaluation.trials.close();
  const [rows, baseline]: [Cell[][], Cell[][]] = [[], []];
  for (const writer of MODEL_SIZES) {
    await engine.store.fetch(writer);
    await engine.prepare('generator', writer);
    const request: TimingRequest = {
      writer,
      methods: writer === 'large' ? ['rewrite', 'no adapter'] : ['rewrite'],
      tasks,
    };
    const script = [...process.execArgv, join(__dirname, 'time-writer.ts'), JSON.stringify(request)];
    const { loadSeconds, runs } = JSON.parse(
      execFileSync(process.execPath, script, { encoding: 'utf8' }),
    ) as WriterTiming;
    const [own, peer] = [itemAt(runs, 0), runs[1]];
    if (peer) baseline.push([meanOf(peer.first), meanOf(peer.all), peer.gigabytes.toFixed(2)]);
    const spread = (seconds: number[]) => `${mean(seconds).toFixed(1)}; ${Math.max(...seconds).toFixed(1)}`;
    rows.push([`\`${writer}\``, loadSeconds.toFixed(1), spread(own.first), spread(own.all), own.gigabytes.toFixed(2)]);
  }
  const caption =
    `The ${String(tasks.length)} sentences nearest to ${String(WORDS)} words (${mean(tasks.map(lengthOf)).toFixed(1)} on ` +
    `average), on ${cpuName()}. Times are in seconds, as the mean and the slowest. Memory is the whole process, with its scorer.`;
  const columns = ['Writer', 'Loading', 'First candidate', 'All candidates', 'Peak memory, GB'];
  return {
    tables: [
      { caption, columns, rows },
      {
        caption: 'The baseline: the `large` writer with worked examples in place of the adapter. Times are means.',
        columns: columns.slice(2),
        rows: baseline,
      },
    ],
  };
}
