import fc from 'fast-check';
import { expect, it } from 'vitest';
import { lineFrom } from '../../../../src/documents/prose/lines';
import { TextBuffer } from '../../../../src/documents/prose/text-buffer';

const textOf = (maxLength: number) =>
  fc.array(fc.constantFrom('a', 'bc', '\n', '\r', '\r\n'), { maxLength }).map((parts) => parts.join(''));

it('answers as a plain string does, after any edits', () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), textOf(2)), { maxLength: 10 });
  const property = fc.property(textOf(10), edits, (initial, steps) => {
    let plain = initial;
    const buffer = new TextBuffer(plain);
    for (const [at, removed, text] of steps) {
      const start = at % (plain.length + 1);
      const end = Math.min(plain.length, start + removed);
      buffer.edit({ start, end, text });
      plain = plain.slice(0, start) + text + plain.slice(end);
      const offsets = [...Array(plain.length + 1).keys()];
      expect(buffer.length).toBe(plain.length);
      expect(offsets.map((offset) => [buffer.lineFrom(offset), buffer.slice(offset - 2, offset + 3)])).toEqual(
        offsets.map((offset) => [lineFrom(plain, offset), plain.slice(Math.max(0, offset - 2), offset + 3)]),
      );
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
