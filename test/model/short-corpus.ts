import { onTestFinished, vi } from 'vitest';
import { ScorerFiles } from '../../src/models/scorer-files';

const SENTENCES = 30;

/** For this test, learning reads little ordinary text, which only makes the bands rougher. */
export function shortenCorpus() {
  const { corpus } = ScorerFiles.prototype;
  const spy = vi.spyOn(ScorerFiles.prototype, 'corpus').mockImplementation(function () {
    return corpus.call(this).slice(0, SENTENCES);
  });
  onTestFinished(() => spy.mockRestore());
}
