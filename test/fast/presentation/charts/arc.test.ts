import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sampledScores, smoothedLine } from '../../../../src/presentation/charts/arc-sampling';
import { fitTo, MIN_IN_VIEW, panTo, stretchOf, WHOLE, zoomBy } from '../../../../src/presentation/charts/arc-zoom';

const RUNS = { seed: 3, numRuns: 50 };
const score = fc.double({ min: -1, max: 1, noNaN: true });
const gappy = fc.array(fc.option(score, { freq: 2 }), { maxLength: 400, size: 'max' });

const lineOf = (scores: (number | null)[], most = 100) => smoothedLine(scores, stretchOf(WHOLE, scores.length), most);
const noise = (length: number) => Array.from({ length }, (_, index) => Math.sin(index * index));

describe('smoothedLine', () => {
  it('follows a straight trend to both ends without bending', () => {
    fc.assert(
      fc.property(score, score, fc.integer({ min: 2, max: 2000 }), (first, last, length) => {
        const trend = (index: number) => first + ((last - first) * index) / (length - 1);
        const line = lineOf(Array.from({ length }, (_, index) => trend(index)));
        expect([line[0]?.[0], line.at(-1)?.[0]]).toEqual([0, length - 1]);
        for (const [index, value] of line) expect(value).toBeCloseTo(trend(index), 6);
      }),
      RUNS,
    );
  });

  it('finds a novel’s shape under the noise', () => {
    const shape = (index: number) => 0.3 * Math.sin(index / 2000);
    const line = lineOf(noise(20_000).map((value, index) => shape(index) + 0.6 * value));
    expect(line).toHaveLength(100);
    for (const [index, value] of line) expect(Math.abs((value ?? NaN) - shape(index))).toBeLessThan(0.08);
  });

  it('does not overshoot at an end', () => {
    expect(lineOf([0, 0, 0, 0, 0, 0, -0.6, 0.1, 0.7, 0.7]).at(-1)).toEqual([9, 0.7]);
  });

  it('has a gap exactly where a score is missing, and stays within the scores', () => {
    fc.assert(
      fc.property(gappy, (scores) => {
        const line = lineOf(scores, 400);
        expect(line.map(([, value]) => value === null)).toEqual(scores.map((value) => value === null));
        const known = scores.filter((value) => value !== null);
        const [low, high] = [Math.min(...known), Math.max(...known)];
        expect(line.filter(([, value]) => value !== null && (value < low || value > high))).toEqual([]);
      }),
      RUNS,
    );
  });
});

describe('sampledScores', () => {
  it('gives a bounded number of real scores, and all of them when there is room', () => {
    fc.assert(
      fc.property(gappy, fc.integer({ min: 1, max: 500 }), (scores, most) => {
        const points = sampledScores(scores, stretchOf(WHOLE, scores.length), most);
        expect(points.length).toBeLessThanOrEqual(most);
        expect(points.every(([index, value]) => value !== null && scores[index] === value)).toBe(true);
        if (scores.length <= most) expect(points).toHaveLength(scores.filter((value) => value !== null).length);
      }),
      RUNS,
    );
  });

  it('keeps most of its points when a sentence is inserted at the top', () => {
    const drawn = (scores: number[]) =>
      sampledScores(scores, stretchOf(WHOLE, scores.length), 900).map(([, value]) => value);
    const before = new Set(drawn(noise(20_000)));
    const kept = drawn([0.5, ...noise(20_000)]).filter((value) => before.has(value));
    expect(kept.length / before.size).toBeGreaterThan(0.85);
  });
});

describe('zoom', () => {
  it('keeps the chosen sentence, and enough others, in view', () => {
    const factor = fc.double({ min: 0.1, max: 5000, noNaN: true });
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 20_000 }), fc.nat(), fc.nat(), factor, (count, a, b, closer) => {
        const zoomed = zoomBy(WHOLE, closer, a % count, count);
        for (const [zoom, index] of [
          [zoomed, a % count],
          [panTo(zoomed, b % count, count), b % count],
        ] as const) {
          const { first, last } = stretchOf(zoom, count);
          expect([0, first, index, last, count - 1]).toEqual([0, first, index, last, count - 1].sort((x, y) => x - y));
          expect(last - first + 1).toBeGreaterThanOrEqual(Math.min(count, MIN_IN_VIEW));
        }
      }),
      RUNS,
    );
  });

  it('opens out when the document shrinks', () => {
    expect(fitTo({ start: 40, end: 42 }, 1000)).toEqual({ start: 40, end: 42 });
    expect(fitTo({ start: 40, end: 42 }, 4)).toEqual(WHOLE);
  });
});
