import type { NextTokens } from '../generator';

/** A row of logits is 200 kB, and a rewrite reads hundreds of them. */
const MAX_TOKENS = 96;

/** Tokens this far below the best, in nats, are not looked at. */
const REACH = 13;
const BINS_PER_NAT = 8;

export function nextTokensOf(logits: Float32Array, most = MAX_TOKENS): NextTokens {
  const size = logits.length;
  let best = -Infinity;
  for (let token = 0; token < size; token++) if ((logits[token] ?? best) > best) best = logits[token] ?? best;
  // A histogram finds how low the likeliest go, which saves sorting the rest.
  const counts = new Int32Array(REACH * BINS_PER_NAT);
  let partition = 0;
  for (let token = 0; token < size; token++) {
    const gap = best - (logits[token] ?? -Infinity);
    if (gap >= REACH) continue;
    partition += Math.exp(-gap);
    const bin = Math.floor(gap * BINS_PER_NAT);
    counts[bin] = (counts[bin] ?? 0) + 1;
  }
  let bins = 0;
  for (let seen = 0; bins < counts.length && seen < most; bins++) seen += counts[bins] ?? 0;
  const [least, total] = [best - bins / BINS_PER_NAT, best + Math.log(partition)];
  const likeliest: [number, number][] = [];
  for (let token = 0; token < size; token++) {
    const logit = logits[token] ?? -Infinity;
    if (logit > least) likeliest.push([token, logit - total]);
  }
  return new Map(likeliest.sort((a, b) => b[1] - a[1]).slice(0, most));
}
