/**
 * The 135 emotion words of Shaver, Schwartz, Kirson and O'Connor (1987), "Emotion knowledge: further exploration of a
 * prototype approach", as students sorted them, and how they map to the scorer's emotions. The maps are Undertone's own.
 */
import type { BuiltInEmotion } from './emotions';

export const FAMILIES = ['love', 'joy', 'surprise', 'anger', 'sadness', 'fear'] as const;

export type Family = (typeof FAMILIES)[number];

/** Each cluster's family, the scorer's emotion that is nearest to it, and its words. The first names it. */
// prettier-ignore
const CLUSTERS: readonly (readonly [Family, BuiltInEmotion, string])[] = [
  ['love', 'love', 'affection adoration love fondness liking attraction caring tenderness compassion sentimentality'],
  ['love', 'desire', 'lust arousal desire passion infatuation'],
  ['love', 'desire', 'longing'],
  ['joy', 'joy', 'cheerfulness amusement bliss gaiety glee jolliness joviality joy delight enjoyment gladness happiness jubilation elation satisfaction ecstasy euphoria'],
  ['joy', 'excitement', 'zest enthusiasm zeal excitement thrill exhilaration'],
  ['joy', 'joy', 'contentment pleasure'],
  ['joy', 'pride', 'pride triumph'],
  ['joy', 'optimism', 'optimism eagerness hope'],
  ['joy', 'admiration', 'enthrallment rapture'],
  ['joy', 'relief', 'relief'],
  ['surprise', 'surprise', 'surprise amazement astonishment'],
  ['anger', 'annoyance', 'irritation aggravation agitation annoyance grouchiness grumpiness'],
  ['anger', 'annoyance', 'exasperation frustration'],
  ['anger', 'anger', 'rage anger outrage fury wrath hostility ferocity bitterness hate loathing scorn spite vengefulness dislike resentment'],
  ['anger', 'disgust', 'disgust revulsion contempt'],
  ['anger', 'desire', 'envy jealousy'],
  ['anger', 'anger', 'torment'],
  ['sadness', 'sadness', 'suffering agony hurt anguish'],
  ['sadness', 'sadness', 'sadness depression despair hopelessness gloom glumness unhappiness grief sorrow woe misery melancholy'],
  ['sadness', 'disappointment', 'disappointment dismay displeasure'],
  ['sadness', 'remorse', 'shame guilt regret remorse'],
  ['sadness', 'sadness', 'neglect alienation isolation loneliness rejection homesickness defeat dejection insecurity embarrassment humiliation insult'],
  ['sadness', 'caring', 'sympathy pity'],
  ['fear', 'fear', 'horror alarm shock fear fright terror panic hysteria mortification'],
  ['fear', 'anxiety', 'nervousness anxiety tenseness uneasiness apprehension worry distress dread'],
];

/** The word for each of the scorer's emotions that has one. Shaver's "arousal" is sexual, and the scorer's is not. */
// prettier-ignore
export const WORD_OF_EMOTION = {
  admiration: 'adoration', amusement: 'amusement', anger: 'anger', annoyance: 'annoyance', anxiety: 'anxiety',
  approval: 'liking', caring: 'caring', desire: 'desire', disappointment: 'disappointment', disapproval: 'dislike',
  disgust: 'disgust', embarrassment: 'embarrassment', excitement: 'excitement', fear: 'fear', gratitude: 'gladness',
  grief: 'grief', joy: 'joy', love: 'love', nervousness: 'nervousness', optimism: 'optimism', pride: 'pride',
  relief: 'relief', remorse: 'remorse', sadness: 'sadness', surprise: 'surprise',
} as const satisfies Partial<Record<BuiltInEmotion, string>>;

export const WORDED_EMOTIONS = Object.keys(WORD_OF_EMOTION) as (keyof typeof WORD_OF_EMOTION)[];

/** Words that are nearer to another emotion than their cluster's. */
// prettier-ignore
const NEAREST: Partial<Record<string, BuiltInEmotion>> = {
  compassion: 'caring', tenderness: 'caring', glee: 'amusement', eagerness: 'excitement', scorn: 'disapproval',
  contempt: 'disapproval', displeasure: 'disapproval', anguish: 'grief', shame: 'embarrassment',
  humiliation: 'embarrassment', mortification: 'embarrassment', insecurity: 'anxiety', insult: 'anger', shock: 'surprise',
  jealousy: 'anger',
};

export interface EmotionWord {
  readonly word: string;
  readonly family: Family;
  /** The word that names its cluster. */
  readonly cluster: string;
  /** The scorer's head that stands in for it. */
  readonly emotion: BuiltInEmotion;
}

export const EMOTION_WORDS: readonly EmotionWord[] = CLUSTERS.flatMap(([family, nearest, listed]) =>
  listed.split(' ').map((word, _, [cluster = word]) => ({
    word,
    family,
    cluster,
    emotion: WORDED_EMOTIONS.find((each) => WORD_OF_EMOTION[each] === word) ?? NEAREST[word] ?? nearest,
  })),
);

const BY_WORD = new Map(EMOTION_WORDS.map((each) => [each.word, each]));

export function findWord(word: unknown): EmotionWord | undefined {
  return BY_WORD.get(word as string);
}

/** Of a word that is known to be one of them. */
export function aboutWord(word: string): EmotionWord {
  const found = findWord(word);
  if (!found) throw new RangeError(`"${word}" is not one of Shaver's words.`);
  return found;
}
