import { LRUCache } from 'lru-cache';
import { itemAt } from '../../base';
import { PriorityQueue, type Priority } from '../../base/priority-queue';
import { EMOTIONS, type Emotion } from '../emotions';
import { keyOf, type Passage } from '../passage';
import type { Reading, Scorer } from '../scorer';

/** About 130 tokens: a keystroke waits for at most one such run. */
const RUN_CHARACTERS = 560;
/** About a thousand words, besides what is on the screen. */
const BANDS_BYTES = 2 << 20;
const SCORES_BYTES = 8 << 20;
const ENTRY_BYTES = 320;

/** Reads each passage once. Every emotion is kept, so that choosing another costs nothing. */
export class CachedScorer {
  private readonly queue = new PriorityQueue();
  private readonly bands = new LRUCache<string, Reading>({
    maxSize: BANDS_BYTES,
    sizeCalculation: (reading) => this.emotions.length * (ENTRY_BYTES + (reading.valence?.quantiles.byteLength ?? 0)),
  });
  private readonly scores = new LRUCache<string, number[]>({
    maxSize: SCORES_BYTES,
    sizeCalculation: (_, key) => ENTRY_BYTES + 2 * key.length,
  });

  /** The bands that were last asked for as visible, however large the screen is. */
  private onScreen = new Map<string, Reading>();

  constructor(
    private readonly scorer: Scorer,
    readonly emotions: readonly Emotion[] = EMOTIONS,
  ) {}

  knownScore(passage: Passage, emotion: Emotion): number | undefined {
    return this.scores.get(keyOf(passage))?.[this.emotions.indexOf(emotion)];
  }

  /** Makes the scores of these passages known. */
  async score(passages: readonly Passage[], priority: Priority, signal?: AbortSignal): Promise<void> {
    const unknown = passages.filter((passage) => !this.scores.has(keyOf(passage)));
    await this.read(unknown, false, priority, signal);
  }

  async withBands(passages: readonly Passage[], priority: Priority, signal?: AbortSignal): Promise<Reading[]> {
    const keys = passages.map((passage) => keyOf(passage));
    const known = keys.map((key) => this.bands.get(key) ?? this.onScreen.get(key));
    const unknown = passages.filter((_, index) => !known[index]);
    const fresh = await this.read(unknown, true, priority, signal);
    let next = 0;
    const readings = known.map((reading) => reading ?? itemAt(fresh, next++));
    if (priority === 'visible') this.onScreen = new Map(keys.map((key, at) => [key, itemAt(readings, at)]));
    return readings;
  }

  /** Resolves when nothing more urgent is waiting to be scored. */
  awaitTurn(priority: Priority, signal?: AbortSignal): Promise<void> {
    return this.queue.run(priority, signal, () => Promise.resolve());
  }

  private async read(
    passages: readonly Passage[],
    prefixes: boolean,
    priority: Priority,
    signal?: AbortSignal,
  ): Promise<Reading[]> {
    const { emotions } = this;
    // A whole document's sentences, or each keystroke's, would push out those on the screen.
    const recurring = priority === 'visible';
    const readings: Reading[] = [];
    for (const run of runsOf(passages)) {
      await this.queue.run(priority, signal, async () => {
        (await this.scorer.read(run, { emotions, prefixes, recurring })).forEach((reading, index) => {
          readings.push(reading);
          // A document's summaries are kept on disk.
          if (prefixes && priority === 'background') return;
          const key = keyOf(itemAt(run, index));
          this.scores.set(
            key,
            emotions.map((emotion) => reading[emotion]?.score ?? NaN),
          );
          if (prefixes) this.bands.set(key, reading);
        });
      });
    }
    return readings;
  }
}

/** In order, so that a run finds its context already read. */
function runsOf(passages: readonly Passage[]): Passage[][] {
  const runs: Passage[][] = [];
  let room = 0;
  for (const passage of passages) {
    if (passage.text.length > room) {
      runs.push([]);
      room = RUN_CHARACTERS;
    }
    runs.at(-1)?.push(passage);
    room -= passage.text.length;
  }
  return runs;
}
