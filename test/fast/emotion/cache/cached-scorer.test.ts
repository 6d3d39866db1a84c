import { expect, it } from 'vitest';
import { ProseDocument } from '../../../../src/documents/prose/prose-document';
import { CachedScorer } from '../../../../src/emotion/cache/cached-scorer';
import { ScoreCache } from '../../../../src/emotion/cache/score-cache';
import { alone } from '../../../../src/emotion/passage';
import { DocumentScores } from '../../../../src/features/hints/document-scores';
import { scratchFolder } from '../../../support/models';

function recordingScorer(onRun = () => {}) {
  const runs = [];
  const scorer = new CachedScorer({
    read: async (passages) => {
      const texts = passages.map(({ text }) => text);
      runs.push(texts);
      onRun();
      return texts.map((text) => ({ valence: { score: text.length / 1000, quantiles: new Float32Array(10) } }));
    },
  });
  return { runs, scorer };
}

const long = (name) => Array.from({ length: 3 }, (_, index) => `${name} ${index} `.padEnd(400, 'x')).map(alone);

it('reads only what it has not read', async () => {
  const { runs, scorer } = recordingScorer();
  await scorer.withBands(['One.', 'Two.'].map(alone), 'visible');
  await scorer.withBands(['One.', 'Three.'].map(alone), 'visible');
  await scorer.score(['Two.', 'Three.'].map(alone), 'background');
  await scorer.score([{ context: ['One.'], text: 'Two.' }], 'background');
  expect(runs).toEqual([['One.', 'Two.'], ['Three.'], ['Two.']]);
});

it('reads a screenful once, however large it is', async () => {
  const { runs, scorer } = recordingScorer();
  const screen = Array.from({ length: 400 }, (_, index) => alone(`Sentence ${index}.`));
  await scorer.withBands(screen, 'visible');
  runs.length = 0;
  await scorer.withBands([alone('Typed.')], 'cursor');
  await scorer.withBands([...screen, alone('New.')], 'visible');
  expect(runs).toEqual([['Typed.'], ['New.']]);
});

it('keeps nothing of the bands that it reads in the background', async () => {
  const scorer = new CachedScorer({
    read: async (passages) => passages.map(() => ({ valence: { score: 0.5, quantiles: new Float32Array() } })),
  });
  await scorer.withBands([alone('One.')], 'background');
  await scorer.withBands([alone('Two.')], 'visible');
  expect(['One.', 'Two.'].map((text) => scorer.knownScore(alone(text), 'valence'))).toEqual([undefined, 0.5]);
});

it('lets the cursor overtake visible text, and visible text the background', async () => {
  const { runs, scorer } = recordingScorer();
  await Promise.all([
    scorer.score(long('back'), 'background'),
    scorer.score(long('seen'), 'visible'),
    scorer.withBands([alone('here')], 'cursor'),
  ]);
  expect(runs.map(([text]) => text.slice(0, 4))).toEqual(['here', 'seen', 'seen', 'seen', 'back', 'back', 'back']);
});

it('drops stale work after the run in hand, and keeps what that gave', async () => {
  const controller = new AbortController();
  const { runs, scorer } = recordingScorer(() => controller.abort());
  await expect(scorer.score(long('old'), 'visible', controller.signal)).rejects.toThrow();
  expect(runs).toHaveLength(1);
  expect(scorer.knownScore(alone(runs[0][0]), 'valence')).toBe(0.4);
});

it('fills an arc in turns, with a gap for what is not English', async () => {
  const source = `Он ушёл и не вернулся.\n\n${Array.from({ length: 100 }, (_, day) => `It rained on day ${day} too.`).join(' ')}`;
  const { scorer } = recordingScorer();
  const cache = new ScoreCache(scratchFolder(), 'test');
  const models = { emotions: [], provenance: () => ({}) };
  const document = await DocumentScores.of(new ProseDocument(source, 'text'), { scorer, cache, models }, () => true);
  expect((await document.arc('valence')).waiting).toBe(36);
  const { waiting, scores } = await document.arc('valence');
  expect(waiting).toBe(0);
  expect(scores.map((score) => score === null)).toEqual([true, ...Array(100).fill(false)]);
});
