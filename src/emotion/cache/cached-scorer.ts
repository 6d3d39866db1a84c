import { LRUCache } from 'lru-cache';
import { PriorityQueue, type Priority } from '../../base/priority-queue';
import { EMOTIONS, type Emotion } from '../emotions';
import type { Reading, Scorer } from '../scorer';

/** About 130 tokens: a keystroke waits for at most one such run. */
const RUN_CHARACTERS = 560;
const BANDS_BYTES = 16 << 20;
const SCORES_BYTES = 16 << 20;
const ENTRY_BYTES = 320;

/**
 * Reads each sentence once. A sentence is read alone, so its text is the key wherever it moves, and every emotion is
 * kept, so that choosing another costs nothing.
 */
export class CachedScorer {
  private readonly queue = new PriorityQueue();
  private readonly bands = new LRUCache<string, Reading>({
    maxSize: BANDS_BYTES,
    sizeCalculation: (reading) => this.emotions.length * (ENTRY_BYTES + (reading.valence?.quantiles.byteLength ?? 0)),
  });
  private readonly scores = new LRUCache<string, number[]>({
    maxSize: SCORES_BYTES,
    sizeCalculation: (_, text) => ENTRY_BYTES + 2 * text.length,
  });

  constructor(
    private readonly scorer: Scorer,
    readonly emotions: readonly Emotion[] = EMOTIONS,
  ) {}

  knownScore(text: string, emotion: Emotion): number | undefined {
    return this.scores.get(text)?.[this.emotions.indexOf(emotion)];
  }

  /** Makes the scores of these texts known. */
  async score(texts: readonly string[], priority: Priority, signal?: AbortSignal): Promise<void> {
    await this.read(
      texts.filter((text) => !this.scores.has(text)),
      false,
      priority,
      signal,
    );
  }

  async withBands(
    texts: readonly string[],
    priority: Priority,
    signal?: AbortSignal,
  ): Promise<Map<string, Reading | undefined>> {
    const known = new Map(texts.map((text) => [text, this.bands.get(text)]));
    const fresh = await this.read(
      texts.filter((text) => !known.get(text)),
      true,
      priority,
      signal,
    );
    return new Map([...known, ...fresh]);
  }

  private async read(
    texts: readonly string[],
    prefixes: boolean,
    priority: Priority,
    signal?: AbortSignal,
  ): Promise<Map<string, Reading>> {
    const readings = new Map<string, Reading>();
    for (const run of runsOf(texts)) {
      await this.queue.run(priority, signal, async () => {
        (await this.scorer.read(run, { emotions: this.emotions, prefixes })).forEach((reading, index) => {
          const text = run[index] ?? '';
          readings.set(text, reading);
          this.scores.set(
            text,
            this.emotions.map((emotion) => reading[emotion]?.score ?? NaN),
          );
          // A whole document's bands would push out those on the screen.
          if (prefixes && priority !== 'background') this.bands.set(text, reading);
        });
      });
    }
    return readings;
  }
}

function runsOf(texts: readonly string[]): string[][] {
  const runs: string[][] = [];
  for (const text of [...new Set(texts)].sort((a, b) => a.length - b.length)) {
    const last = runs.at(-1);
    if (last && (last.length + 1) * text.length <= RUN_CHARACTERS) last.push(text);
    else runs.push([text]);
  }
  return runs;
}
