import { join } from 'node:path';
import { expect, it } from 'vitest';
import { MODEL_SIZES } from '../../../../src/models/sizes';
import { ModelStore } from '../../../../src/models/store/model-store';
import { roomAt, writerCosts } from '../../../../src/models/store/writer-costs';
import { scratchFolder } from '../../../support/models';

it.each([
  [16e9, 100e9, 'large', undefined],
  [2e9, 100e9, 'medium', 'memory'],
  [16e9, 4e9, 'medium', 'disk'],
  [0.3e9, 100e9, 'small', 'memory'],
])('with %d of memory and %d of disk recommends %s', async (memory, disk, size, lacking) => {
  const costs = writerCosts(await new ModelStore({ home: scratchFolder() }).list(MODEL_SIZES), { memory, disk });
  expect(costs.filter(({ recommended }) => recommended).map((cost) => cost.size)).toEqual([size]);
  expect(costs.at(-1).lacking).toBe(lacking);
});

it('asks no disk for a writer that is there', () => {
  const large = { size: 'large', bytes: 3.4e9, installed: true, bytesOnDisk: 5.4e9 };
  expect(writerCosts([large], { memory: 8e9, disk: 0 })).toMatchObject([{ recommended: true, download: 0 }]);
});

it('finds the free disk for a store that is not made yet', async () => {
  const { disk } = await roomAt(join(scratchFolder(), 'not', 'yet'));
  expect(disk).toBeGreaterThan(0);
  expect(disk).toBeLessThan(Infinity);
});
