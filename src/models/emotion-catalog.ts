import { InputError } from '../base';
import { emotionNamed, EMOTIONS, GENRES, isAmong, isPoor, type Emotion, type Reference } from '../emotion';
import type { ScorerFiles } from './scorer-files';
import { learnedNames, learnedPath, readLearned, type Installed } from './store/learned-emotions';

/** The emotions that a scorer can score: its own, and the learned ones that were installed at one moment. */
export class EmotionCatalog {
  readonly learned: readonly Installed[];
  /** Installed, but damaged or fitted on another scorer. */
  readonly stale: readonly string[];
  readonly emotions: readonly Emotion[];

  constructor(
    private readonly home: string,
    private readonly files: ScorerFiles,
  ) {
    const names = learnedNames(home);
    const readerHash = names.length > 0 ? files.hash() : '';
    this.learned = names.flatMap((name) => readLearned(home, name, readerHash) ?? []);
    this.emotions = [...EMOTIONS, ...this.learned.map(({ name }) => name)];
    this.stale = names.filter((name) => !this.emotions.includes(name));
  }

  named(name: unknown): Emotion {
    if (!isAmong(this.stale, name)) return emotionNamed(name, this.emotions);
    throw new InputError(
      `"${name}" was learned with another scorer, or is damaged. Fit it again: undertone learn "${learnedPath(this.home, name)}"`,
    );
  }

  /** Identifies the weights of the learned ones among some emotions. */
  identify(emotions = this.emotions): string {
    return this.learned.flatMap(({ name, hash }) => (emotions.includes(name) ? `${name}:${hash}` : [])).join(' ');
  }

  reference(): Reference {
    const { percentiles, weak } = this.files.reference();
    for (const genre of GENRES)
      for (const each of this.learned) percentiles[genre][each.name] = each.percentiles[genre];
    return {
      percentiles,
      weak: [...weak, ...this.learned.flatMap(({ name, quality }) => (isPoor(quality) ? name : []))],
    };
  }
}
