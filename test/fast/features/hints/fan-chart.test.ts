import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { EMOTIONS } from '../../../../src/emotion/emotions';
import { LEVELS } from '../../../../src/emotion/quantiles';
import type { Trajectory } from '../../../../src/emotion/trajectory';
import { fanChartSvg } from '../../../../src/features/hints/charts/fan-chart';
import { layOutFan } from '../../../../src/features/hints/charts/fan-layout';
import { wordLabel } from '../../../../src/features/hints/charts/word-label';
import { paletteFor } from '../../../../src/presentation/charts/palette';
import { trajectoryOf } from '../../../support/chart-examples';

const HOVER = { palette: paletteFor('light'), width: 460, height: 170 };
const HOVER_LIMIT = 50_000;

const textsOf = (svg: string) => Array.from(svg.matchAll(/<text[^>]*>([^<]*)</g), (match) => match[1]);
const repeated = (count: number, word = 'word') => Array.from({ length: count }, () => word);

/** The y of each point of each band. */
function bandsOf(svg: string): number[][] {
  return Array.from(svg.matchAll(/<polygon points="([^"]*)"/g), ([, points = '']) =>
    points
      .split(' ')
      .map(Number)
      .filter((_, index) => index % 2 === 1),
  );
}

describe('fanChartSvg', () => {
  it('closes a finished sentence on its labelled score', () => {
    const svg = fanChartSvg({ ...trajectoryOf(['We', 'won', '!']), score: -0.42 }, HOVER);
    expect(textsOf(svg)).toEqual(expect.arrayContaining(['We', 'won', '!', '−0.42', 'Valence', '−1', '+1']));
    const ends = bandsOf(svg).flatMap((ys) => ys.slice(ys.length / 2 - 1, ys.length / 2 + 1));
    expect(ends).toHaveLength(8);
    expect(new Set(ends).size).toBe(1);
  });

  it('leaves an unfinished sentence open, fading and unscored', () => {
    const svg = fanChartSvg({ ...trajectoryOf(['We'], 'valence', false), score: -0.42 }, HOVER);
    expect(textsOf(svg)).toContain('…');
    expect(textsOf(svg)).not.toContain('−0.42');
    expect(svg).toContain('stop-opacity="0"');
    const widths = bandsOf(svg).map((ys) => (ys[ys.length / 2 - 1] ?? NaN) - (ys[ys.length / 2] ?? NaN));
    expect(Math.min(...widths)).toBeGreaterThan(0);
    expect(widths).toEqual(widths.toSorted((a, b) => b - a));
  });

  it('draws a score beside its own label on a square-root scale, and says so', () => {
    const steps = [{ word: 'Hm', quantiles: LEVELS.map(() => 0.25) }];
    const svg = fanChartSvg({ emotion: 'anxiety', steps, score: 0, finished: false }, HOVER);
    const labelY = (label: string) => Number(new RegExp(`translate\\(\\S+ (\\S+)\\)"[^>]*>${label}<`).exec(svg)?.[1]);
    expect(bandsOf(svg)[0]?.[0]).toBeCloseTo(labelY('0.25'), 0);
    expect(labelY('0.25')).toBeCloseTo((labelY('0') + labelY('1')) / 2, 0);
    expect(textsOf(svg)).toContain('Anxiety (square-root scale)');
  });

  it('keeps markup, templates and rich text as they were typed', () => {
    const svg = fanChartSvg(trajectoryOf(['<b>', '{value}', '{a|x}', '"&', ']]>']), HOVER);
    expect(textsOf(svg)).toEqual(expect.arrayContaining(['&lt;b&gt;', '{value}', '{a|x}', '&quot;&amp;', ']]&gt;']));
  });

  it('draws a word that names a built-in property without touching that property', () => {
    expect(fanChartSvg(trajectoryOf(['constructor']), HOVER)).toContain('>constructor');
    expect(Object.keys(Object)).toEqual([]);
  });

  it('is a still, valid image that fits a hover, whatever the words', () => {
    const word = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('\0', '\ud83d', '\uffff', `e${'\u0301'.repeat(9000)}`, '"'.repeat(99)),
    );
    const words = fc.tuple(fc.array(word, { minLength: 1 }), fc.constantFrom(0, 1, 3, 15, 120, 121, 5000));
    fc.assert(
      fc.property(
        words,
        fc.constantFrom(...EMOTIONS),
        fc.boolean(),
        fc.nat(130),
        ([pool, length], emotion, finished, marked) => {
          const trajectory = trajectoryOf(
            Array.from({ length }, (_, index) => pool[index % pool.length] ?? ''),
            emotion,
            finished,
          );
          const svg = fanChartSvg(trajectory, { ...HOVER, palette: paletteFor('highContrast'), marked });
          expect(Buffer.from(svg).toString('base64').length).toBeLessThan(HOVER_LIMIT);
          expect(svg.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cs}\ufffe\uffff]|NaN|undefined|@keyframes/u);
        },
      ),
      { seed: 1, numRuns: 30 },
    );
  });

  it('leaves no animation loop running', () => {
    vi.useFakeTimers();
    try {
      fanChartSvg(trajectoryOf(repeated(15)), { ...HOVER, marked: 2 });
      // ECharts asks for one frame, which finds the chart gone and asks for no more.
      vi.runOnlyPendingTimers();
      expect(vi.getTimerCount()).toBe(0);
    } finally {
      vi.useRealTimers();
    }
  });
});

describe('layOutFan', () => {
  it('always draws the first, last and marked words, and labels the marked one', () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 600 }),
        fc.nat(),
        fc.integer({ min: 300, max: 900 }),
        (count, place, width) => {
          const marked = place % count;
          const { columns, labels } = layOutFan(trajectoryOf(repeated(count)), width, marked);
          expect(columns.map(({ x }) => x)).toEqual(expect.arrayContaining([0, marked, count - 1]));
          expect(labels.get(marked)).toBe('word');
        },
      ),
      { seed: 2, numRuns: 50 },
    );
  });

  it('labels the word that turns a long sentence', () => {
    const steps = repeated(60).map((word, index) => ({ word, quantiles: LEVELS.map(() => (index < 37 ? 0.5 : -0.5)) }));
    const trajectory: Trajectory = { emotion: 'valence', steps, score: -0.5, finished: true };
    const { labels } = layOutFan(trajectory, HOVER.width);
    expect(labels.has(37)).toBe(true);
    expect(labels.size).toBeLessThan(25);
  });
});

describe('wordLabel', () => {
  it('cuts between graphemes', () => {
    expect(wordLabel('👩‍👩‍👧'.repeat(9), 40).text).toBe('👩‍👩‍👧👩‍👩‍👧…');
    expect(wordLabel('rain', 40).text).toBe('rain');
  });
});
