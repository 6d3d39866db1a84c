import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { highest, itemAt } from '../../../src/base/lists';
import { mean } from '../../../src/base/statistics/averages';
import { MODEL_SIZES } from '../../../src/models/sizes';
import { cpuName } from '../../timing';
import type { Cell, Figure, Headline, Section } from '../section';
import { mixedTasks, type WritingEvaluation } from './tasks';
import type { TimingRequest, WriterTiming } from './time-writer';
import { meanOf } from './verdicts';

const SENTENCES = 12;
const WORDS = 20;
const MAX_GIGABYTES = { medium: 1.2, large: 3 };
const PEER = 'worked examples in place of the adapter';

export async function measureSpeed(evaluation: WritingEvaluation): Promise<Section> {
  const lengthOf = ({ text }: { text: string }) => text.split(' ').length;
  const tasks = highest(await mixedTasks(evaluation), SENTENCES, (task) => -Math.abs(lengthOf(task) - WORDS));
  const { engine } = evaluation.trials;
  await evaluation.trials.close();
  const [headlines, rows]: [Headline[], Cell[][]] = [[], []];
  for (const writer of MODEL_SIZES) {
    await engine.store.fetch(writer);
    await engine.prepare('generator', writer);
    const request: TimingRequest = { writer, methods: ['rewrite', 'no adapter'], tasks };
    const script = [...process.execArgv, join(__dirname, 'time-writer.ts'), JSON.stringify(request)];
    const { loadSeconds, runs } = JSON.parse(
      execFileSync(process.execPath, script, { encoding: 'utf8' }),
    ) as WriterTiming;
    const [own, peer] = [itemAt(runs, 0), itemAt(runs, 1)];
    const add = (measure: string, figureOf: (run: typeof own) => Figure, atMost: number) =>
      headlines.push({
        measure: `\`${writer}\`: ${measure}`,
        figure: { ...figureOf(own), target: { atMost } },
        baseline: { name: PEER, figure: figureOf(peer) },
      });
    if (writer === 'large') {
      add('seconds to the first candidate', ({ first }) => meanOf(first), 4);
      add('seconds to the last', ({ all }) => meanOf(all), 8);
    }
    if (writer !== 'small') add('peak memory in GB', ({ gigabytes }) => meanOf([gigabytes]), MAX_GIGABYTES[writer]);
    const spread = (seconds: number[]) => `${mean(seconds).toFixed(1)}; ${Math.max(...seconds).toFixed(1)}`;
    rows.push([`\`${writer}\``, loadSeconds.toFixed(1), spread(own.first), spread(own.all), own.gigabytes.toFixed(2)]);
  }
  const caption =
    `The ${String(tasks.length)} sentences nearest to ${String(WORDS)} words (${mean(tasks.map(lengthOf)).toFixed(1)} on ` +
    `average), on ${cpuName()}. Times are in seconds, as the mean and the slowest. Memory is the whole process, with its reader.`;
  const columns = ['Writer', 'Loading', 'First candidate', 'All candidates', 'Peak memory, GB'];
  return { headlines, tables: [{ caption, columns, rows }] };
}
