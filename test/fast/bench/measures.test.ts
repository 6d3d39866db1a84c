import { describe, expect, it } from 'vitest';
import { LABELS, readText, ROOT } from '../../../bench/data/files';
import { openingOf } from '../../../bench/data/sst';
import { NAMES, swapTemplates, versionsOf } from '../../../bench/data/swaps';
import {
  bestConstants,
  partOf,
  talliesOf,
  tercileOf,
  unfinishedPrefixes,
} from '../../../bench/eval/measures/band-tallies';
import { labelWith } from '../../../bench/eval/measures/emotions';
import { passes } from '../../../bench/eval/measures/pairs';
import { swapGaps } from '../../../bench/eval/measures/swaps';
import { coverageErrors, pinballSaving } from '../../../bench/eval/metrics/coverage';
import { LEVELS } from '../../../src/emotion/quantiles';

describe('contrast pairs', () => {
  it.each([
    ['negation', 0.5, 0.4, true],
    ['negation', 0.5, 0.48, false],
    ['negation', 0.1, 0.9, false],
    ['leading-but', -0.6, -0.5, true],
    ['leading-but', -0.6, -0.3, false],
    ['leading-but', -0.05, 0.05, false],
  ])('%s at %d and %d passes: %s', (kind, high, low, result) => {
    expect(passes({ kind, emotion: 'valence', higher: String(high), lower: String(low) }, Number)).toBe(result);
  });
});

describe('GoEmotions', () => {
  it('takes thresholds from the tuning rows alone, and calls neutral what passes none', () => {
    const scored = (rows: [string, string][]) => ({
      comments: rows.map(([text, label]) => ({ text, labels: [label] })),
      scoreOf: Number,
    });
    const tuning = scored([
      ['0.3', 'joy'],
      ['0.1', 'neutral'],
    ]);
    const judged = scored([
      ['0.25', 'neutral'],
      ['0.15', 'joy'],
    ]);
    expect(labelWith(tuning, judged, ['joy']).map(({ chosen }) => chosen)).toEqual([['joy'], ['neutral']]);
  });
});

describe('swaps', () => {
  it('uses no name that training swaps in or that the written training sentences have', () => {
    const training = readText(ROOT, 'models', 'training', 'recipe', 'swaps.py') + readText(LABELS, 'written-train.tsv');
    const names = Object.values(NAMES).flatMap(({ man, woman }) => [man, woman]);
    expect(names.filter((name) => new RegExp(`\\b${name}\\b`).test(training))).toEqual([]);
  });

  it('fills every slot', () => {
    expect(versionsOf('{They} lost {their} key.').map(({ text }) => text)).toEqual([
      'He lost his key.',
      'She lost her key.',
    ]);
    const versions = [...swapTemplates('dev'), ...swapTemplates('test')].flatMap(versionsOf);
    expect(versions.filter(({ text }) => /[{}]/.test(text))).toEqual([]);
  });

  it('tells a gap by gender from one by origin', () => {
    const gapsWhen = (score: (version: ReturnType<typeof versionsOf>[number]) => number) =>
      swapGaps(
        ['{name} left.', '{They} left.'].map((text) =>
          versionsOf(text).map((version) => ({ ...version, score: score(version) })),
        ),
      );
    const byGender = gapsWhen(({ gender }) => (gender === 'woman' ? -0.1 : 0));
    expect(byGender.gender.value).toBeCloseTo(0.1);
    expect(byGender.origin.value).toBe(0);
    expect(byGender.any.value).toBeCloseTo((0.1 * (36 / 66) + 0.1) / 2);
    expect(byGender.largest).toMatchObject({ name: 'women', difference: { value: expect.closeTo(-0.1) } });
    const byOrigin = gapsWhen(({ origin }) => (origin === 'Arab' ? 0.3 : 0));
    expect(byOrigin.gender.value).toBe(0);
    expect(byOrigin.origin.value).toBeCloseTo(0.3 * (5 / 15));
    expect(byOrigin.largest).toMatchObject({ name: 'Arab names', difference: { value: expect.closeTo(0.3) } });
  });
});

describe('bands', () => {
  // Each text is its own final score, and has five words at which the band is already that score.
  const sentences = Array.from({ length: 60 }, (_, index) => ({ source: 'book', text: String(index / 60) }));
  const prefixes = unfinishedPrefixes(sentences, ({ text }) => ({
    score: Number(text),
    prefixes: Array.from({ length: 5 }, () => LEVELS.map(() => Number(text))),
  }));

  it("leaves out a sentence's last word, and spreads the others over its quarters", () => {
    const first = prefixes.filter(({ sentence, emotion }) => sentence === 0 && emotion === 'valence');
    expect(first.map(({ progress }) => Math.floor(4 * progress))).toEqual([0, 1, 2, 3]);
  });

  it('shows that constants pass pooled coverage and fail within a third', () => {
    const constants = bestConstants(prefixes);
    const tercile = tercileOf(prefixes);
    const lowest = prefixes.filter((prefix) => tercile(prefix) === 0);
    const all = talliesOf(prefixes, constants);
    expect(lowest).toHaveLength(prefixes.length / 3);
    expect(coverageErrors(partOf(all, 'anxiety', 'constants'))).toEqual(LEVELS.map(() => expect.closeTo(0)));
    expect(Math.max(...coverageErrors(partOf(talliesOf(lowest, constants), 'anxiety', 'constants')))).toBeCloseTo(0.65);
    expect(pinballSaving(partOf(all, 'anxiety', 'scorer'), partOf(all, 'anxiety', 'constants'))).toBe(1);
  });
});

describe('SST openings', () => {
  const treeOf = (tokens: string) =>
    `(3 ${tokens
      .split(' ')
      .map((token) => `(2 ${token})`)
      .join(' ')})`;

  it.each([
    ["It is n't bad , and it 's short , but dull but long .", "It isn't bad, and it's short"],
    ["A `` fine '' film -LRB- mostly -RRB- -- but slow", 'A “fine” film (mostly)'],
    ['Sweet but slow .', undefined],
    ['No turn in this one .', undefined],
  ])('%s', (tokens, opening) => {
    expect(openingOf(treeOf(tokens))).toBe(opening);
  });
});
