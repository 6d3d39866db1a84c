/** The stretches in which a story stands still. */
import { groupBy, highest, mean, sum } from '../../../base';
import { formatScore } from '../../../emotion';
import { describeDoubt, doubtAbout } from '../doubt';
import { dialogueShare } from '../scenes';
import { indicesOf, meanOf, wordsIn, type ScoredBook } from '../scored-book';
import { UNKNOWN, type Finding, type SentenceRun } from '../types';
import { heaviestRuns } from './runs';
import { describeLength, limitFor, sceneAt } from './story';

/** Each word adds to a stretch what its sentence's grip lacks of this. */
const USUAL_GRIP = 0.9;
/** In those units: what a stretch must add up to, and how much of that may be undone within it. */
const WEIGHT = { least: 50, maxFall: 100 };
const MIN_WORDS = { scene: 150, novel: 580 };
/** A story must be set up before it can sag, so its opening needs this many times the length. */
const OPENING = { sentences: 10, times: 2 };
/** In grip, against the rest of the book. A text that is level throughout has nothing to sag from. */
const MIN_CONTRAST = 0.3;
/** As a share of the tension elsewhere. */
const CLEARLY_LOWER = 0.85;
/** Far more than anyone will dismiss. Each costs a pass over the book. */
const MAX_STRETCHES = 30;
/** A stretch is one voice's if that has this share of it. */
const MOST = 0.7;

export function slackFindings(book: ScoredBook, grip: readonly (number | undefined)[]): Finding[] {
  const weightOf = (index: number) => (USUAL_GRIP - (grip[index] ?? USUAL_GRIP)) * wordsIn(book, [index]);
  const scored = [...grip.keys()].filter((index) => grip[index] !== undefined);
  const [chapters, minWords] = [book.chapters, limitFor(book, MIN_WORDS)];
  const start = chapters.find(({ count }) => count > OPENING.sentences)?.first ?? 0;
  const isLong = (run: SentenceRun) =>
    wordsIn(book, indicesOf(run)) >= minWords * (run.first < start + OPENING.sentences ? OPENING.times : 1);
  return heaviestRuns(chapters, weightOf, WEIGHT.maxFall)
    .filter((run) => run.weight >= WEIGHT.least && isLong(run))
    .slice(0, MAX_STRETCHES)
    .flatMap((run): Finding | [] => {
      const { first, count } = run;
      const own = indicesOf(run);
      const rest = scored.filter((index) => index < first || index >= first + count);
      const [gripHere = 0, gripThere = 0] = [own, rest].map((some) => mean(some.flatMap((index) => grip[index] ?? [])));
      if (!(gripThere - gripHere >= MIN_CONTRAST)) return [];
      const [here = 0, there = 0] = [own, rest].map((some) => meanOf(book, some, 'tension'));
      const { voice, doubt } = voiceOf(book, run);
      const isLower = here < CLEARLY_LOWER * there;
      const evidence = isLower
        ? `Tension is ${formatScore('tension', here)} there, against ${formatScore('tension', there)} elsewhere.`
        : `Its tension of ${formatScore('tension', here)} is not low, but it reads more as an account than as a scene.`;
      const text = `In ${sceneAt(book, first)}, the story slackens for ${describeLength(book, own)}${voice}. ${evidence}`;
      return {
        kind: 'slack',
        text: text + describeDoubt(doubtAbout(book, own) ?? (isLower ? doubt : undefined)),
        first,
        count,
      };
    });
}

function voiceOf(book: ScoredBook, run: SentenceRun): { voice: string; doubt?: string } {
  const spoken = dialogueShare(book, run);
  if (spoken <= 1 - MOST) return { voice: ' of narration' };
  const voices = [...groupBy(indicesOf(run), (index) => book.sentences[index]?.speaker)].map(([name, own]) => ({
    name,
    words: wordsIn(book, own),
  }));
  const [most] = highest(voices, 1, ({ words }) => words);
  if (most?.name && most.name !== UNKNOWN && most.words >= MOST * sum(voices.map(({ words }) => words)))
    return { voice: ' of one speech' };
  return spoken >= MOST ? { voice: ' of conversation', doubt: 'scores miss what people leave unsaid' } : { voice: '' };
}
