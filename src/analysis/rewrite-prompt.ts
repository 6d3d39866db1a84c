import { directionOf, type Emotion, type Tail } from '../core/emotions';

/** A plain sentence, and the same with more of the feeling. Each changes a different part, so that no trick is copied. */
type Example = readonly [plain: string, felt: string];

const NEGATIVE: readonly Example[] = [
  ['The bus reached the village at noon.', 'The wretched bus crawled into the village at noon.'],
  ['Nadia opened the letter from her brother.', 'Nadia miserably opened the letter from her brother.'],
  ['We spent two weeks at the lake.', 'We wasted two dreary weeks at the lake.'],
  ['The new manager has changed the schedule.', 'Sadly, the new manager has ruined the schedule.'],
  ['Snow covered the yard.', 'Filthy snow smothered the lonely yard.'],
];

const EXAMPLES: Partial<Record<Emotion, readonly Example[]>> = {
  valence: [
    ['The bus reached the village at noon.', 'The bus reached the charming village at noon.'],
    ['Nadia opened the letter from her brother.', 'Nadia happily opened the letter from her brother.'],
    ['We spent two weeks at the lake.', 'We enjoyed two glorious weeks at the lake.'],
    ['The new manager has changed the schedule.', 'Thankfully, the new manager has improved the schedule.'],
    ['Snow covered the yard.', 'Soft, sparkling snow covered the peaceful yard.'],
  ],
  determination: [
    ['We will finish the survey by Friday.', 'We will finish the survey by Friday, whatever it takes.'],
    ['Nadia walked up the hill.', 'Nadia marched doggedly up the hill.'],
    ['I might ask the bank for a loan.', 'I am determined to ask the bank for a loan.'],
    ['He stayed at his post.', 'He stayed resolutely at his post.'],
    ['The crew tried to reach the harbour.', 'Come what may, the crew fought on to reach the harbour.'],
  ],
  admiration: [
    ['Nadia played the sonata on Friday.', 'Nadia played the sonata beautifully on Friday.'],
    ['The students built a boat in two weeks.', 'The brilliant students built a superb boat in just two weeks.'],
    ['Your report covers the main risks.', 'Your excellent report covers the main risks.'],
    ['He mended the clock.', 'With amazing skill, he mended the clock.'],
    ['The tower stands above the town.', 'The magnificent tower rises above the town.'],
  ],
  anxiety: [
    ['Nadia opened the letter from her brother.', 'Nadia nervously opened the letter from her brother.'],
    ['The results come on Friday.', 'The dreaded results come on Friday.'],
    ['I think we are running late.', 'I am worried that we are running dangerously late.'],
    ['He waited outside the office for two hours.', 'Sick with fear, he waited outside the office for two hours.'],
    ['The children looked at the river.', 'The frightened children stared uneasily at the river.'],
  ],
  annoyance: [
    ['The lift is broken.', 'The stupid lift is broken again.'],
    ['Nadia moved the meeting to Friday.', 'Annoyingly, Nadia moved the meeting to Friday.'],
    ['I waited two hours for the plumber.', 'I wasted two hours waiting for the useless plumber.'],
    ['Please send me the form.', 'For goodness sake, just send me the form.'],
    ['He put down the newspaper.', 'He irritably slammed down the newspaper.'],
  ],
};

/** For the emotions without examples of their own, the writer is shown the task on several others. */
const MIXED: readonly (readonly [Emotion, Example])[] = [
  ['sadness', ['Nadia opened the letter from her brother.', 'Nadia tearfully opened the letter from her brother.']],
  ['gratitude', ['The neighbours fed our cat.', 'Thank goodness the kind neighbours fed our cat.']],
  ['anger', ['He put down the newspaper.', 'He furiously slammed down the newspaper.']],
  ['excitement', ['The results come on Friday.', 'The thrilling results come on Friday!']],
  ['disgust', ['We spent two weeks in that flat.', 'We spent two weeks in that filthy, revolting flat.']],
];

/** Worked examples, which the writer can cache, and then the user's sentence. `text` has no line break in it. */
export function rewritePrompt(text: string, emotion: Emotion, tail: Tail): { preamble: string; prompt: string } {
  const negative = emotion === 'valence' && tail === 'lower';
  const own = negative ? NEGATIVE : EXAMPLES[emotion];
  const question = (original: string, of: Emotion) => `Original: ${original}\nSame sentence, ${directionOf(of, tail)}:`;
  const shots = (own?.map((example) => [emotion, example] as const) ?? MIXED).map(([of, [plain, felt]]) => {
    const [before, after] = tail === 'upper' || negative ? [plain, felt] : [felt, plain];
    return `${question(before, of)} ${after}\n\n`;
  });
  return { preamble: shots.join(''), prompt: question(text, emotion) };
}
