import { itemAt, mean } from '../../../src/base/lists';
import { seededRandom, type Random } from '../../../src/base/random';
import { bootstrap } from '../../../src/base/statistics/bootstrap';
import { steeringOf } from '../../../src/features/beliefs/point-of-view';
import { HEAD_SIZE } from '../../../src/features/beliefs/probes';
import type { Steering } from '../../../src/models/generator';
import { BIGTOM_TASKS, templatesOf } from '../../data/bigtom';
import { countOf } from '../evaluation';
import { percent, type Cell, type Section } from '../section';
import { marginsWith } from './answering';
import type { BeliefEvaluation } from './evaluation';

const TEMPLATES = 40;
const WAYS = ['none', 'random', 'steered'] as const;

/** At the same heads, and as long at each. */
function turnedAtRandom(steering: Steering, random: Random): Steering {
  const turned = new Float32Array(steering.length);
  for (let start = 0; start < steering.length; start += HEAD_SIZE) {
    const own = steering.subarray(start, start + HEAD_SIZE);
    const normal = own.map(() => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random()));
    const scale = Math.hypot(...own) / Math.hypot(...normal);
    turned.set(
      normal.map((value) => value * scale),
      start,
    );
  }
  return turned;
}

export async function measureIntervention({ data, split, share, writers }: BeliefEvaluation): Promise<Section> {
  const tasks = BIGTOM_TASKS.map((task) => templatesOf(data, task, split).slice(0, countOf(TEMPLATES, share)));
  const [rows, gains]: [Cell[][], Cell[][]] = [[], []];
  for (const { inspector, probes } of writers) {
    const [marginsOf, random] = [marginsWith(inspector), seededRandom(0)];
    const steered = steeringOf(probes.tensors, probes.steering, inspector.architecture);
    const results: number[][] = [];
    for (const index of itemAt(tasks, 0).keys()) {
      const steerings = { none: undefined, random: turnedAtRandom(steered, random), steered };
      const asked = tasks.flatMap((own) =>
        WAYS.flatMap((way) => itemAt(own, index).map((item) => ({ item, steering: steerings[way] }))),
      );
      results.push(await marginsOf(asked));
    }
    await inspector.close();
    for (const [task, title] of BIGTOM_TASKS.map((each) => each.replace('_', ' ')).entries()) {
      const isRight = (margins: number[], way: number, sides = [0, 1]) =>
        Number(sides.every((side) => itemAt(margins, 2 * (task * WAYS.length + way) + side) > 0));
      const meanOf = (valueOf: (margins: number[]) => number) => percent(bootstrap(results.map(valueOf), mean));
      for (const [way, name] of WAYS.entries())
        rows.push([
          `\`${probes.size}\``,
          title,
          name,
          ...[[0], [1], [0, 1]].map((sides) => meanOf((own) => isRight(own, way, sides))),
        ]);
      const gainOf = (way: number) => meanOf((own) => isRight(own, way) - isRight(own, 0));
      if (probes.size === 'large') gains.push([title, gainOf(2), gainOf(1)]);
    }
  }
  const caption =
    `How often the right answer is the likelier, on ${String(itemAt(tasks, 0).length)} held-out templates. Each template ` +
    'has a random direction of its own, at the same heads and of the same size.';
  const columns = ['Writer', 'Task', 'Steering', 'True belief', 'False belief', 'Both right'];
  return {
    tables: [
      { caption, columns, rows },
      {
        caption: 'The `large` writer\'s gain in "both right" over no steering, paired by template.',
        columns: ['Task', 'Steered', 'Random directions'],
        rows: gains,
      },
    ],
  };
}
