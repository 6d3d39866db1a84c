import { complete } from '../../../src/features/rewrite/complete';
import { excerptOf } from '../../../src/features/rewrite/excerpt';
import type { Proposal, SteeringTarget } from '../../../src/features/rewrite/types';
import type { Models } from '../../../src/models/generator';

type Method = (models: Models, opening: string, target: SteeringTarget) => Promise<Proposal>;

/** The shipped way to complete a sentence, and its baseline. */
export const METHODS = {
  complete: (models, opening, target) => complete(models, excerptOf(opening, 'markdown'), target),
  unsteered: (models, opening, target) =>
    complete(
      models,
      excerptOf(opening, 'markdown'),
      { ...target, alpha: 1, count: 1 },
      {},
      {},
      { samples: 1, steers: false },
    ),
} satisfies Record<string, Method>;

export type MethodName = keyof typeof METHODS;
