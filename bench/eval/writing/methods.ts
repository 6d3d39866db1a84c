import { join } from 'node:path';
import { complete } from '../../../src/features/rewrite/complete';
import { excerptOf } from '../../../src/features/rewrite/excerpt';
import { rewrite, REWRITE_METHOD, type RewriteMethod } from '../../../src/features/rewrite/rewrite';
import { requestPrompt, sourcePrompt } from '../../../src/features/rewrite/rewrite-prompt';
import type { Round } from '../../../src/features/rewrite/search';
import type { Direction, Proposal, ProposingJob, SteeringTarget } from '../../../src/features/rewrite/types';
import type { Models } from '../../../src/models/generator';
import { LABELS, readTsv } from '../../data/files';
import type { Task } from './tasks';

type Method = (models: Models, task: Task, target: SteeringTarget, job: ProposingJob) => Promise<Proposal>;

/** Set on the development inputs, so that it takes at least as long as the shipped method. */
export const BEST_OF = 42;
const SHOTS = 4;

const completing =
  (samples?: number, change: Partial<SteeringTarget> = {}): Method =>
  (models, { text, format }, target, job) =>
    complete(
      models,
      excerptOf(text, format),
      { ...target, ...change },
      {},
      job,
      samples ? { samples, steers: false } : undefined,
    );

const rewriting =
  (method: RewriteMethod, change: Partial<SteeringTarget> = {}): Method =>
  (models, { text, format, before }, target, job) =>
    rewrite(models, excerptOf(text, format), { ...target, ...change }, { before }, job, method);

const only = (steers: boolean, ...rounds: Round[]) => ({ steers, rounds: { adding: rounds, removing: rounds } });

/** The shipped methods, and each with a part taken away. */
export const METHODS = {
  complete: completing(),
  'best of N': completing(BEST_OF),
  unsteered: completing(1, { alpha: 1, count: 1 }),
  rewrite: rewriting(REWRITE_METHOD),
  'no adapter': (models, task, target, job) =>
    rewriting(REWRITE_METHOD)(withExamples(models, target), task, target, job),
  'no reader': rewriting(only(false, 'whole', 'whole'), { alpha: 1 }),
  'no tail sampling': rewriting({ ...REWRITE_METHOD, steers: false }),
  'no edits': rewriting(only(true, 'whole', 'whole')),
  'only edits': rewriting(only(true, 'edits', 'more edits', 'edits')),
} satisfies Record<string, Method>;

export type MethodName = keyof typeof METHODS;

/** The backbone as published, shown a few of the examples that the adapter was trained on. */
function withExamples({ scorer, generator }: Models, direction: Direction): Models {
  const label = direction.emotion + (direction.tail === 'upper' ? '+' : '-');
  const shots = ['fiction.tsv', 'messages.tsv'].flatMap((file) => {
    let source = '';
    const rows = readTsv(join(LABELS, 'rewrites', file)).flatMap(([kind, text = '']) => {
      if (kind === 'source') source = text;
      return kind === label ? [`${sourcePrompt(source, {})}${requestPrompt(direction)} ${text}\n\n`] : [];
    });
    return rows.slice(0, SHOTS / 2);
  });
  const { vocabulary } = generator;
  const preamble = vocabulary.encode(shots.join(''));
  return {
    scorer,
    generator: {
      vocabulary,
      begin: (_, prompt, signal) => generator.begin('continue', [...preamble, ...prompt], signal),
    },
  };
}
