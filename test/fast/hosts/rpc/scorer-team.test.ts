import fc from 'fast-check';
import { expect, it } from 'vitest';
import { planTeam } from '../../../../src/hosts/rpc/scorer-team';

it('plans a team within the cores and half the free memory', () => {
  expect([2, 6, 8].map((cores) => planTeam(cores, 8e9))).toEqual([
    { helpers: 1, threads: 1 },
    { helpers: 2, threads: 2 },
    { helpers: 3, threads: 2 },
  ]);
  const fits = fc.property(fc.integer({ min: 1, max: 64 }), fc.nat(4000), (cores, megabytes) => {
    const { helpers, threads } = planTeam(cores, megabytes * 1e6);
    expect((helpers + 1) * threads).toBeLessThanOrEqual(cores);
    expect(helpers).toBeGreaterThanOrEqual(0);
    expect(helpers * 600).toBeLessThanOrEqual(megabytes);
  });
  fc.assert(fits, { seed: 1 });
});
