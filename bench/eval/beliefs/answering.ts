/** How a writer answers BigToM's questions, with and without steering. */
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { itemAt, sum } from '../../../src/base/lists';
import { logProbabilityOf } from '../../../src/models/decoding/likely-tokens';
import type { Steering, TextGenerator } from '../../../src/models/generator';
import type { BigTomItem } from '../../data/bigtom';
import { TextCache } from '../text-cache';
import type { CachedInspector } from './cached-inspector';

/** Answers of unequal length are compared on as many tokens each, from where they part. */
const COMPARED_TOKENS = 6;

export interface Asked {
  readonly item: BigTomItem;
  readonly steering?: Steering;
}

/** For questions on one template: by how many nats the right answer is likelier than the wrong one. Results are saved. */
export function marginsWith(inspector: CachedInspector): (asked: readonly Asked[]) => Promise<number[]> {
  const cache = new TextCache(join(inspector.folder, 'margins'));
  return async (asked) => {
    const keys = asked.map(({ item, steering = new Float32Array() }) =>
      createHash('sha256').update(JSON.stringify(item)).update(steering).digest('hex'),
    );
    await cache.fill(keys, keys.length, async (batch) => {
      const missing = batch.map((key) => itemAt(asked, keys.indexOf(key)));
      return (await marginsOf(await inspector.generator(), missing)).map((margin) => [margin]);
    });
    return keys.map((key) => cache.get(key)[0] ?? NaN);
  };
}

async function marginsOf(generator: TextGenerator, asked: readonly Asked[]): Promise<number[]> {
  const encode = (text: string) => generator.vocabulary.encode(text);
  const prompts = asked.map(({ item }) => encode(`Story: ${item.story}\nQuestion: ${item.question}\nAnswer:`));
  const shared = Math.min(sharedLength(prompts), itemAt(prompts, 0).length - 1);
  const story = await generator.begin('continue', itemAt(prompts, 0).slice(0, shared));
  const margins = [];
  for (const [index, { item, steering }] of asked.entries()) {
    const whole = [item.right, item.wrong].map((answer) => encode(` ${answer}`));
    const length = Math.min(sharedLength(whole) + COMPARED_TOKENS, ...whole.map((tokens) => tokens.length));
    const answers = whole.map((tokens) => tokens.slice(0, length));
    const session = story.branch(itemAt(prompts, index).slice(shared), steering);
    const read = await session.read(answers.map((tokens) => tokens.slice(0, -1)));
    const [right = 0, wrong = 0] = answers.map((tokens, which) =>
      sum(tokens.map((token, at) => logProbabilityOf(token, read[which]?.[at]))),
    );
    margins.push(right - wrong);
  }
  return margins;
}

function sharedLength(texts: readonly (readonly number[])[]): number {
  const first = itemAt(texts, 0);
  const parting = first.findIndex((token, at) => texts.some((other) => other[at] !== token));
  return parting < 0 ? first.length : parting;
}
