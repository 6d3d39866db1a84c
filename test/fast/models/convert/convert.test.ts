import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededRandom, sum, UndertoneError } from '../../../../src/base';
import { transposed } from '../../../../src/models/convert/matrix';
import { quantiseColumns } from '../../../../src/models/convert/quantise';
import { fullRotation } from '../../../../src/models/convert/rotation';
import { Safetensors } from '../../../../src/models/convert/safetensors';
import { scratchFolder } from '../../../support/models';

const floats = (length) => fc.float32Array({ minLength: length, maxLength: length, min: -50, max: 50, noNaN: true });
const dot = (a, b) => a.reduce((sum, value, index) => sum + value * b[index], 0);

describe('quantisation', () => {
  it('is within half a step, and no pair of rows can saturate 16 bits', () => {
    const holds = (values) => {
      const quantised = quantiseColumns({ rows: 8, columns: 3, values });
      values.forEach((value, index) => {
        const step = quantised.scales[index % 3];
        expect(Math.abs(quantised.values[index] * step - value)).toBeLessThanOrEqual(step * 0.501);
        if (index % 6 < 3)
          expect(255 * Math.abs(quantised.values[index] + quantised.values[index + 3])).toBeLessThan(2 ** 15);
      });
    };
    fc.assert(fc.property(floats(24), holds), { seed: 1 });
  });
});

describe('transposition', () => {
  it('moves every value of a matrix of any shape', () => {
    const holds = (rows, columns) => {
      const values = Float32Array.from({ length: rows * columns }, (_, index) => index);
      const expected = values.map((_, index) => (index % rows) * columns + Math.floor(index / rows));
      expect(transposed({ rows, columns, values })).toEqual({ rows: columns, columns: rows, values: expected });
    };
    fc.assert(fc.property(fc.integer({ min: 1, max: 150 }), fc.integer({ min: 1, max: 13 }), holds), { seed: 1 });
  });
});

describe('the rotation', () => {
  // The three models have 9, 15 and 32 blocks. The other counts take the remaining ways through the fast transform.
  const BLOCKS = [1, 2, 3, 4, 6, 8, 9, 15, 20, 24, 32];
  const largestGap = (a, b) => Math.max(...Array.from(a, (value: number, index) => Math.abs(value - b[index])));
  const hadamard = (row, column) => (-1) ** (row & column).toString(2).replaceAll('0', '').length / 8;

  /** Stored graphs hold this matrix, and an adapter is rotated to match them whenever it is loaded. */
  function byDefinition(vector: Float32Array): number[] {
    const blocks = vector.length / 64;
    const random = seededRandom(1);
    const signed = Array.from(vector, (value) => (random() < 0.5 ? -value : value));
    const sumOver = (count, term) => sum(Array.from({ length: count }, (_, index) => term(index)));
    const inside = signed.map((_, at) => sumOver(64, (j) => hadamard(at % 64, j) * signed[at - (at % 64) + j]));
    return inside.map((_, at) =>
      sumOver(blocks, (j) => {
        const angle = (2 * Math.PI * j * Math.floor(at / 64)) / blocks;
        return ((Math.cos(angle) + Math.sin(angle)) / Math.sqrt(blocks)) * inside[64 * j + (at % 64)];
      }),
    );
  }

  it.each(BLOCKS)('is signs, Hadamard and Hartley, over %i blocks', (blocks) => {
    const rotate = fullRotation(64 * blocks);
    const holds = (vector) => {
      const expected = byDefinition(vector);
      rotate(vector);
      expect(largestGap(vector, expected)).toBeLessThan(1e-4);
    };
    fc.assert(fc.property(floats(64 * blocks), holds), { seed: 1, numRuns: 3, endOnFailure: true });
  });

  it.each(BLOCKS)('keeps lengths and dot products, over %i blocks', (blocks) => {
    const rotate = fullRotation(64 * blocks);
    const holds = (a, b) => {
      const before = [dot(a, a), dot(a, b)];
      [a, b].forEach((vector) => rotate(vector));
      expect(largestGap([dot(a, a), dot(a, b)], before)).toBeLessThanOrEqual(1e-6 * (dot(a, a) + dot(b, b)));
    };
    fc.assert(fc.property(floats(64 * blocks), floats(64 * blocks), holds), {
      seed: 1,
      numRuns: 10,
      endOnFailure: true,
    });
  });

  it('multiplies by its factors first', () => {
    const holds = (vector, factors) => {
      const expected = byDefinition(vector.map((value, index) => value * factors[index]));
      fullRotation(192, factors)(vector);
      expect(largestGap(vector, expected)).toBeLessThan(1e-3);
    };
    fc.assert(fc.property(floats(192), floats(192), holds), { seed: 1, numRuns: 5, endOnFailure: true });
  });

  it('spreads one large value over every dimension', () => {
    const vector = new Float32Array(576).fill(24, 100, 101);
    fullRotation(576)(vector);
    expect(Math.max(...vector.map(Math.abs))).toBeLessThan(1.5);
  });
});

describe('safetensors', () => {
  const fileOf = (entries, stored) => {
    const header = Buffer.from(JSON.stringify(entries));
    return Buffer.concat([
      Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer),
      header,
      Buffer.from(stored.buffer),
    ]);
  };
  const file = fileOf(
    {
      half: { dtype: 'F16', shape: [3], data_offsets: [0, 6] },
      brain: { dtype: 'BF16', shape: [1], data_offsets: [6, 8] },
    },
    Uint16Array.of(0x3c00, 0xc100, 0x0001, 0x4049),
  );
  const read = (path, bytes) => {
    writeFileSync(path, bytes);
    return Safetensors.with(path, (tensors) => [...tensors.floats('half'), ...tensors.floats('brain')]);
  };

  it('reads both 16-bit formats', () => {
    expect(read(join(scratchFolder(), 'a'), file)).toEqual([1, -2.5, 2 ** -24, 3.140625]);
  });

  it.each([
    ['F32', Float32Array.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12)],
    [
      'BF16',
      Uint16Array.of(0x3f80, 0x4000, 0x4040, 0x4080, 0x40a0, 0x40c0, 0x40e0, 0x4100, 0x4110, 0x4120, 0x4130, 0x4140),
    ],
    [
      'F16',
      Uint16Array.of(0x3c00, 0x4000, 0x4200, 0x4400, 0x4500, 0x4600, 0x4700, 0x4800, 0x4880, 0x4900, 0x4980, 0x4a00),
    ],
  ])('reads some rows of %s in slices, the last of which is short', (dtype, stored) => {
    const path = join(scratchFolder(), 'a');
    writeFileSync(path, fileOf({ matrix: { dtype, shape: [4, 3], data_offsets: [0, stored.byteLength] } }, stored));
    const slices = Safetensors.with(path, (tensors) =>
      Array.from(tensors.slices('matrix', 2, { start: 1, end: 4 }), (slice) => [...slice]),
    );
    expect(slices).toEqual([
      [4, 5, 6, 7, 8, 9],
      [10, 11, 12],
    ]);
  });

  it('names a file that is cut short', () => {
    const path = join(scratchFolder(), 'cut.safetensors');
    for (let length = 0; length < file.length; length++)
      expect(() => read(path, file.subarray(0, length))).toThrow('cut.safetensors is damaged');
  });

  it('reads a file with any byte changed, or refuses it in its own words', () => {
    const path = join(scratchFolder(), 'a');
    const holds = (at, byte) => {
      let outcome;
      try {
        outcome = read(path, Buffer.from(file).fill(byte, at, at + 1)).length;
      } catch (error) {
        outcome = error.constructor;
      }
      expect([4, UndertoneError]).toContain(outcome);
    };
    fc.assert(fc.property(fc.nat(file.length - 1), fc.nat(255), holds), { seed: 1, numRuns: 400 });
  });
});
