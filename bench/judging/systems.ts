import { itemAt } from '../../src/base/lists';
import { straightened } from '../../src/base/words';
import type { Draft, Drafter } from '../../src/features/rewrite/drafts';
import { excerptOf } from '../../src/features/rewrite/excerpt';
import { localDrafter } from '../../src/features/rewrite/local-drafts';
import type { WordedScorer } from '../../src/features/rewrite/original';
import { rewrite } from '../../src/features/rewrite/rewrite';
import { DEFAULT_ALPHA, type Proposal, type ProposingJob } from '../../src/features/rewrite/types';
import { readProse } from '../../src/documents/prose/prose';
import type { Models } from '../../src/models/generator';
import type { ModelSize } from '../../src/models/sizes';
import type { JudgedInput, Output } from '../data/rewrites';
import { tailDrafter } from './tail-drafts';

export const LOCAL_SYSTEMS = {
  large: { writer: 'large' },
  'large-tail': { writer: 'large' },
  medium: { writer: 'medium' },
  small: { writer: 'small' },
} satisfies Record<string, { writer: ModelSize }>;

export type LocalSystem = keyof typeof LOCAL_SYSTEMS;

export function drafterOf(system: LocalSystem, models: Models): Drafter {
  return system === 'large-tail' ? tailDrafter(models) : localDrafter(models.generator);
}

export function contextOf({ before }: JudgedInput): string[] {
  return readProse(before, 'markdown').map(({ text }) => text);
}

/** As the product does it, with its defaults and seed 0. */
export function rewritten(
  scorer: WordedScorer,
  drafter: Drafter,
  input: JudgedInput,
  count: number,
  job?: ProposingJob,
): Promise<Proposal> {
  const { emotion, tail, text, before } = input;
  const target = { emotion, tail, alpha: DEFAULT_ALPHA, count, seed: 0 };
  return rewrite(scorer, drafter, excerptOf(text, 'markdown'), target, { before, context: contextOf(input) }, job);
}

export function replaying(drafts: readonly Draft[]): Drafter {
  return async function* () {
    yield await Promise.resolve(drafts);
  };
}

export function proseOf(source: string): string {
  return straightened(excerptOf(source, 'markdown').text);
}

/** The versions that are offered, each with the writer's surprise at it, which the ranker is fitted on. */
export async function outputsOf(
  scorer: WordedScorer,
  drafter: Drafter,
  input: JudgedInput,
  count: number,
): Promise<Omit<Output, 'system'>[]> {
  const surprises = new Map<string, number | undefined>();
  const noting: Drafter = async function* (brief) {
    for await (const drafts of drafter(brief)) {
      for (const { text, surprise } of drafts) surprises.set(proseOf(text), surprise);
      yield drafts;
    }
  };
  const { candidates } = await rewritten(scorer, noting, input, count);
  return candidates.map(({ text }) => ({ id: input.id, text, surprise: surprises.get(proseOf(text)) }));
}

const ADVERBS: Partial<Record<string, string>> = {
  ...{ valence: 'Happily', anxiety: 'Worryingly', annoyance: 'Annoyingly', admiration: 'Impressively' },
  ...{ determination: 'Resolutely', sadness: 'Sadly', fear: 'Frighteningly', anger: 'Infuriatingly', joy: 'Joyfully' },
  ...{ tension: 'Ominously', love: 'Lovingly', relief: 'Thankfully', gratitude: 'Thankfully', pride: 'Proudly' },
};

/** The trivial baseline: one fixed word before the sentence. */
export function withAdverb({ emotion, tail, text }: JudgedInput): string {
  const adverb =
    tail === 'upper' ? (ADVERBS[emotion] ?? 'Strikingly') : emotion === 'valence' ? 'Sadly' : 'Respectfully';
  const first = itemAt(text.split(' '), 0);
  const isCommon = /^(?:The|An?|He|She|It|We|They|You|Your|My|Our|His|Her|This|That|There|In|On|At|If|When|By)$/.test(
    first,
  );
  return `${adverb}, ${isCommon ? text.charAt(0).toLowerCase() + text.slice(1) : text}`;
}
