import { directionOf, EMOTION_WORDS, type BuiltInEmotion, type Emotion } from '../../../emotion';
import type { Direction } from '../../../features/rewrite/types';

/** What people type for a feeling, besides its name, its adjective and Shaver's nouns. */
// prettier-ignore
const EVERYDAY_WORDS: Partial<Record<Emotion, string>> = {
  valence: 'good upbeat brighter lighter nicer',
  determination: 'resolute stubborn firm confident brave bold',
  admiration: 'impressed awed respectful',
  anxiety: 'worried uneasy stressed apprehensive',
  annoyance: 'irritated cross frustrated grumpy impatient exasperated',
  arousal: 'agitated energetic dramatic urgent',
  tension: 'suspenseful ominous menacing threatening sinister',
  harshness: 'rude blunt cold cruel mean nasty hostile sarcastic',
  amusement: 'funny funnier playful humorous comic',
  anger: 'angrier mad furious enraged bitter resentful',
  caring: 'kinder warmer tender sympathetic compassionate',
  confusion: 'puzzled bewildered baffled lost',
  curiosity: 'interested intrigued',
  desire: 'yearning wanting passionate envious',
  disapproval: 'critical scornful contemptuous',
  disgust: 'revolted sickened gross',
  embarrassment: 'ashamed awkward shy humiliated',
  excitement: 'eager thrilled enthusiastic',
  fear: 'afraid scared frightened terrified scary scarier creepy',
  gratitude: 'thankful',
  grief: 'mourning heartbroken bereaved',
  joy: 'happy happier glad cheerful delighted pleased',
  love: 'affectionate fond romantic',
  nervousness: 'jittery edgy',
  optimism: 'optimistic',
  remorse: 'sorry guilty regretful apologetic',
  sadness: 'sadder unhappy miserable depressed lonely gloomy sorrowful',
  surprise: 'amazed astonished shocked startled',
} satisfies Partial<Record<BuiltInEmotion, string>>;

/** Words for the lack of a feeling. */
const OPPOSITES: Partial<Record<Emotion, string>> = {
  valence: 'bad darker bleaker grim',
  anxiety: 'calmer relaxed',
  arousal: 'calmer quieter peaceful',
  harshness: 'polite softer gentler milder friendly',
} satisfies Partial<Record<BuiltInEmotion, string>>;

const wordsIn = (text = '') => text.toLowerCase().match(/\p{L}+/gu) ?? [];

/** Those in which each typed word begins a word. A match of the name comes before one of a synonym, and more before less. */
export function matchingDirections(emotions: readonly Emotion[], typed: string): Direction[] {
  const matches = (words: readonly string[]) =>
    wordsIn(typed).every((part) => words.some((word) => word.startsWith(part)));
  const directions = emotions.flatMap((emotion) => (['upper', 'lower'] as const).map((tail) => ({ emotion, tail })));
  const namesOf = ({ emotion, tail }: Direction) => wordsIn(`${directionOf(emotion, tail)} ${emotion}`);
  const synonymsOf = ({ emotion, tail }: Direction) => [
    ...wordsIn(EVERYDAY_WORDS[emotion]),
    ...EMOTION_WORDS.flatMap((each) => (each.emotion === emotion ? each.word : [])),
    ...(tail === 'lower' ? ['less', ...wordsIn(OPPOSITES[emotion])] : []),
  ];
  return [
    ...new Set([
      ...directions.filter((each) => matches(namesOf(each))),
      ...directions.filter((each) => matches([...namesOf(each), ...synonymsOf(each)])),
    ]),
  ];
}
