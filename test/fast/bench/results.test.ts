import { mkdtempSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { tableMarkdown, withBlock } from '../../../bench/eval/markdown';
import { runPeers } from '../../../bench/eval/peers';
import { writeResults } from '../../../bench/eval/results';
import { TextCache } from '../../../bench/eval/text-cache';

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'undertone-eval-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

describe('tables', () => {
  it('gives each figure with its interval, and no sign on a zero', () => {
    const rows = [
      [{ value: 0.6999, low: -0.1, high: 0.8 }],
      [{ value: 0.25, low: -0.00001, high: 0.3, percent: true }],
      [{ value: NaN, low: NaN, high: NaN }],
    ];
    expect(tableMarkdown({ caption: 'Caption.', columns: ['Scorer'], rows }).split('\n')).toEqual([
      'Caption.',
      '',
      '| Scorer |',
      '| --- |',
      '| 0.700 (−0.100, 0.800) |',
      '| 25.0% (0.0, 30.0) |',
      '| undefined |',
    ]);
  });
});

describe('the model card', () => {
  const run = { readerHash: 'a', split: 'test', share: 1 } as const;
  const layout = {
    file: 'MODEL_CARD.md',
    resultsFile: 'r.json',
    measures: ['pairs', 'swaps'],
    subject: '',
  };
  const section = (caption: string) => ({ tables: [{ caption, columns: ['Rows'], rows: [[1]] }] });
  const card = () => readFileSync(join(folder, 'MODEL_CARD.md'), 'utf8');

  it('keeps its prose, and earlier results only of the same scorer', async () => {
    writeFileSync(
      join(folder, 'MODEL_CARD.md'),
      'Before.\n\n<!-- eval:pairs -->\nStale.\n<!-- /eval:pairs -->\n\nAfter.\n',
    );
    await writeResults(folder, layout, run, new Map([['pairs', section('First.')]]));
    await writeResults(folder, layout, run, new Map([['swaps', section('Second.')]]));
    expect(card()).toMatch(/^Before\.[^]*First\.[^]*After\.[^]*Second\./);
    expect(card()).not.toContain('Stale.');
    await writeResults(folder, layout, { ...run, readerHash: 'b' }, new Map([['swaps', section('Third.')]]));
    expect(card()).not.toMatch(/First|Second/);
  });

  it('is refused with half a pair of markers', () => {
    expect(() => withBlock('<!-- eval:pairs -->\nProse.', 'pairs', '')).toThrow('needs both');
  });
});

describe('the cache', () => {
  it('resumes after a write that was cut short, and computes nothing twice', async () => {
    const path = join(folder, 'model', 'set');
    const asked: string[] = [];
    const compute = async (batch: string[]) => {
      asked.push(...batch);
      return batch.map((text) => [text.length, 0.5, -1]);
    };
    await new TextCache(path).fill(['a', 'bb', 'a', 'ccc'], 2, compute);
    truncateSync(path, statSync(path).size - 6);
    await new TextCache(path).fill(['a', 'bb', 'ccc'], 2, compute);
    expect(asked).toEqual(['a', 'bb', 'ccc', 'ccc']);
    expect([...new TextCache(path).get('ccc')]).toEqual([3, 0.5, -1]);
  });

  it('keeps no result that is not finite', async () => {
    const cache = new TextCache(join(folder, 'set'));
    await expect(cache.fill(['a'], 1, async () => [[NaN]])).rejects.toThrow('finite');
    expect(cache.missing(['a'])).toEqual(['a']);
  });
});

describe('the peers', () => {
  it('leave DistilBERT out without Python, and name a Python that does not run', async () => {
    const [vader, distilBert] = await runPeers('set', ['I love it.'], { cache: folder });
    expect(vader?.('I love it.')).toBeGreaterThan(0.5);
    expect(distilBert).toBeUndefined();
    await expect(runPeers('set', ['I love it.'], { cache: folder, python: join(folder, 'python') })).rejects.toThrow(
      'ENOENT',
    );
  });
});
