/** The stretches in which a story stands still. */
import { groupBy, highest, sum } from '../../../base';
import { describeDoubt, doubtAbout } from '../doubt';
import { dialogueShare } from '../scenes';
import { indicesOf, meanOf, scoreCell, wordsIn, type ScoredBook } from '../scored-book';
import { UNKNOWN, type Finding, type SentenceRun } from '../types';
import { heaviestRuns, type WeighedRun } from './runs';
import { describeLength, sceneAt, storyIn } from './story';

/** Each word adds to a stretch what its sentence's grip lacks of this. */
const USUAL_GRIP = Number(process.env.UG ?? 0.9);
/** In those units: what a stretch must add up to, and how much of that may be undone within it. */
const WEIGHT = { least: Number(process.env.WL ?? 50), maxFall: Number(process.env.MF ?? 100) };
const MIN_WORDS = 150;
/** Of the tension in the rest of the book. A text that is level throughout has nothing to sag from. */
const MAX_TENSION_SHARE = 0.85;
const MAX_FINDINGS = 4;
/** A stretch is one voice's if that has this share of it. */
const MOST = 0.7;

export function slackRuns(book: ScoredBook, grip: readonly (number | undefined)[]): WeighedRun[] {
  const weightOf = (index: number) => (USUAL_GRIP - (grip[index] ?? USUAL_GRIP)) * wordsIn(book, [index]);
  return heaviestRuns(storyIn(book, book.chapters), weightOf, WEIGHT.maxFall).filter(
    (run) => run.weight >= WEIGHT.least && wordsIn(book, indicesOf(run)) >= MIN_WORDS,
  );
}

export function slackFindings(book: ScoredBook, grip: readonly (number | undefined)[]): Finding[] {
  const scored = [...book.summaries.keys()].filter((index) => book.summaries[index]);
  const whole = meanOf(book, scored, 'tension') ?? 0;
  const sagging = slackRuns(book, grip).flatMap((run) => {
    const own = indicesOf(run).filter((index) => book.summaries[index]);
    const tension = meanOf(book, own, 'tension') ?? 0;
    const elsewhere = (whole * scored.length - tension * own.length) / (scored.length - own.length);
    return tension < MAX_TENSION_SHARE * elsewhere && own.length < scored.length ? { run, tension, elsewhere } : [];
  });
  return sagging.slice(0, MAX_FINDINGS).map(({ run, tension, elsewhere }) => {
    const { first, count } = run;
    const [here, there] = [tension, elsewhere].map((score) => scoreCell('tension', score).text);
    const { voice, doubt } = voiceOf(book, run);
    const text =
      `In ${sceneAt(book, first)}, the story slackens for ${describeLength(book, indicesOf(run))}${voice}. ` +
      `Tension is ${here} there, against ${there} elsewhere.${describeDoubt(doubtAbout(book, indicesOf(run)) ?? doubt)}`;
    return { kind: 'slack', text, first, count };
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
