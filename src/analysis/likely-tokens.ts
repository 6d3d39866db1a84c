export interface LikelyToken {
  readonly token: number;
  /** Renormalised over the tokens that were kept. */
  readonly probability: number;
  /** Under the writer alone, before any bonus. */
  readonly logProbability: number;
}

export interface Shortlist {
  readonly most: number;
  /** The share of probability to keep, likeliest first. */
  readonly mass: number;
  /** What to add to a token's logit; -Infinity bans it. */
  readonly bonus: (token: number) => number;
}

/** Tokens this far below the best, in nats, are not looked at. */
const REACH = 9;

/** The writer's likely next tokens: top-p, then top-k. Empty if all within reach are banned. */
export function likelyTokens(logits: Float32Array, { most, mass, bonus }: Shortlist): LikelyToken[] {
  let best = -Infinity;
  for (const logit of logits) if (logit > best) best = logit;
  const near: { token: number; logit: number; weight: number }[] = [];
  let partition = 0;
  for (let token = 0; token < logits.length; token++) {
    const logit = (logits[token] ?? -Infinity) - best;
    if (logit < -REACH) continue;
    partition += Math.exp(logit);
    const weight = Math.exp(logit + bonus(token));
    if (weight > 0) near.push({ token, logit, weight });
  }
  near.sort((a, b) => b.weight - a.weight);
  const wanted = mass * near.reduce((sum, { weight }) => sum + weight, 0);
  let kept = 0;
  let count = 0;
  while (count < Math.min(most, near.length) && kept < wanted) kept += near[count++]?.weight ?? 0;
  return near.slice(0, count).map(({ token, logit, weight }) => ({
    token,
    probability: weight / kept,
    logProbability: logit - Math.log(partition),
  }));
}
