import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { UndertoneError } from '../../../../src/base/errors';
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

describe('the rotation', () => {
  it('keeps dot products', () => {
    const rotate = fullRotation(192);
    const holds = (a, b) => {
      const before = dot(a, b);
      [a, b].forEach((vector) => rotate(vector));
      expect(dot(a, b)).toBeCloseTo(before, 1);
    };
    fc.assert(fc.property(floats(192), floats(192), holds), { seed: 1, numRuns: 30 });
  });

  it('spreads one large value over every dimension', () => {
    const vector = new Float32Array(576).fill(24, 100, 101);
    fullRotation(576)(vector);
    expect(Math.max(...vector.map(Math.abs))).toBeLessThan(1.5);
  });
});

describe('safetensors', () => {
  const header = Buffer.from(
    JSON.stringify({
      half: { dtype: 'F16', shape: [3], data_offsets: [0, 6] },
      brain: { dtype: 'BF16', shape: [1], data_offsets: [6, 8] },
    }),
  );
  const file = Buffer.concat([
    Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer),
    header,
    Buffer.from(Uint16Array.of(0x3c00, 0xc100, 0x0001, 0x4049).buffer),
  ]);
  const read = (path, bytes) => {
    writeFileSync(path, bytes);
    return Safetensors.with(path, (tensors) => [...tensors.floats('half'), ...tensors.floats('brain')]);
  };

  it('reads both 16-bit formats', () => {
    expect(read(join(scratchFolder(), 'a'), file)).toEqual([1, -2.5, 2 ** -24, 3.140625]);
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
