import { InputError } from '../base';
import {
  emotionNamed,
  EMOTIONS,
  GENRES,
  isAmong,
  isLearnedName,
  isPoor,
  LEARNED_SUFFIX,
  type Emotion,
  type Reference,
} from '../emotion';
import type { ScorerFiles } from './scorer-files';
import type { Installed, LearnedEmotions, Unfitted } from './store/learned-emotions';

/** The emotions that a scorer can score: its own, and the learned ones that were installed at one moment. */
export class EmotionCatalog {
  readonly learned: readonly Installed[];
  /** Installed, but fitted on another scorer. Their examples are enough to fit them again. */
  readonly outdated: readonly Unfitted[];
  readonly damaged: readonly string[];
  /** Those that can be scored now. */
  readonly emotions: readonly Emotion[];
  /** Those and the outdated ones, which a host has fitted again before it scores. */
  readonly names: readonly Emotion[];

  constructor(
    private readonly stored: LearnedEmotions,
    private readonly files: ScorerFiles,
  ) {
    const names = stored.names();
    const readerHash = names.length > 0 ? files.hash() : '';
    const installed = names.map((name) => stored.read(name, readerHash));
    this.learned = installed.flatMap((each) => (each && 'head' in each ? each : []));
    this.outdated = installed.flatMap((each) => (each && !('head' in each) ? each : []));
    this.damaged = names.filter((_, index) => !installed[index]);
    this.emotions = [...new Set([...EMOTIONS, ...this.learned.map(({ name }) => name)])];
    this.names = [...new Set([...EMOTIONS, ...names.filter((_, index) => installed[index])])];
  }

  named(name: unknown): Emotion {
    const forbidden = isLearnedName(name) && !this.names.includes(name) && this.stored.forbiddenPathOf(name);
    if (forbidden)
      throw new InputError(`${forbidden} is private to another user. They can let you read it, examples and all.`);
    if (!isAmong(this.damaged, name)) return emotionNamed(name, this.names);
    throw new InputError(
      `${this.stored.pathOf(name) ?? name} is damaged. Install "${name}" again from your own copy: undertone learn ${name}${LEARNED_SUFFIX}`,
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
