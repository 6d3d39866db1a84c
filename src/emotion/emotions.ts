import { capitalised, InputError } from '../base';

export const DEFAULT_EMOTIONS = ['valence', 'determination', 'admiration', 'anxiety', 'annoyance'] as const;

/** A learned emotion may have one of these names, and then takes the built-in one's place. */
export const REPLACEABLE = ['tension', 'harshness'] as const;

/** The default emotions, three qualities of a sentence, and the rest of GoEmotions' 27 (Demszky et al. 2020). */
// prettier-ignore
export const EMOTIONS = [
  ...DEFAULT_EMOTIONS, 'arousal', ...REPLACEABLE,
  'amusement', 'anger', 'approval', 'caring', 'confusion', 'curiosity', 'desire', 'disappointment', 'disapproval',
  'disgust', 'embarrassment', 'excitement', 'fear', 'gratitude', 'grief', 'joy', 'love', 'nervousness', 'optimism',
  'pride', 'realization', 'relief', 'remorse', 'sadness', 'surprise',
] as const;

export type BuiltInEmotion = (typeof EMOTIONS)[number];

/** Or the name of one that the user has had learned. */
export type Emotion = BuiltInEmotion | (string & {});

export type Scores = Record<string, number>;

export type Tail = 'upper' | 'lower';

export interface Bounds {
  readonly min: number;
  readonly max: number;
}

export function isBuiltIn(name: unknown): name is BuiltInEmotion {
  return isAmong(EMOTIONS, name);
}

export function isAmong(emotions: readonly Emotion[], name: unknown): name is Emotion {
  return (emotions as readonly unknown[]).includes(name);
}

export function emotionNamed(name: unknown, known: readonly Emotion[]): Emotion {
  if (isAmong(known, name)) return name;
  throw new InputError(`There is no emotion "${String(name)}". Choose from ${known.join(', ')}.`);
}

export function boundsOf(emotion: Emotion): Bounds {
  return { min: emotion === 'valence' ? -1 : 0, max: 1 };
}

export const titleOf: (emotion: Emotion) => string = capitalised;

/** A score as people read it: two decimals, and a sign where the scale has two. */
export function formatScore(emotion: Emotion, score: number, decimals = 2): string {
  const digits = Math.abs(score).toFixed(decimals);
  if (emotion !== 'valence' || Number(digits) === 0) return digits;
  return (score < 0 ? '−' : '+') + digits;
}

// prettier-ignore
const ADJECTIVES: Record<BuiltInEmotion, string> = {
  valence: 'positive', determination: 'determined', admiration: 'admiring', anxiety: 'anxious', annoyance: 'annoyed',
  arousal: 'intense', amusement: 'amused', anger: 'angry', approval: 'approving', caring: 'caring',
  confusion: 'confused', curiosity: 'curious', desire: 'longing', disappointment: 'disappointed',
  disapproval: 'disapproving', disgust: 'disgusted', embarrassment: 'embarrassed', excitement: 'excited',
  fear: 'fearful', gratitude: 'grateful', grief: 'grieving', joy: 'joyful', love: 'loving', nervousness: 'nervous',
  optimism: 'hopeful', pride: 'proud', realization: 'revelatory', relief: 'relieved', remorse: 'remorseful',
  sadness: 'sad', surprise: 'surprised', tension: 'tense', harshness: 'harsh',
};

/** A learned emotion's name is its adjective. */
export function adjectiveOf(emotion: Emotion): string {
  return isBuiltIn(emotion) ? ADJECTIVES[emotion] : emotion;
}

/** A tail in words: "more anxious", "less anxious", "more negative". */
export function directionOf(emotion: Emotion, tail: Tail): string {
  const adjective = adjectiveOf(emotion);
  if (tail === 'upper') return `more ${adjective}`;
  return emotion === 'valence' ? 'more negative' : `less ${adjective}`;
}

export interface EmotionChoice {
  readonly emotion: Emotion;
  /** The scorer is too weak on this emotion to rely on. */
  readonly weak: boolean;
}
