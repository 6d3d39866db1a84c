import { DEFAULT_EMOTIONS } from '../core/emotions';
import { InputError } from '../core/errors';
import type { Reader, Writer } from '../core/language-models';
import type { Job } from '../core/models';
import { seededRandom } from '../core/random';
import { LONGEST_PASSAGE, type Aim, type Candidate, type Proposal } from '../core/rewriting';
import { heightOf } from '../core/scale';
import { skipReasonOf } from '../text/prose';
import { keepsTheFacts, keptShare } from './faithfulness';
import type { Passage } from './passage';
import { rewritePrompt } from './rewrite-prompt';
import { curled, splice, straightened } from './splice';
import { sampleTail, type Rules, type Sample } from './tail-sampling';
import { scoresOf } from './trajectories';
import { completionRules, rewriteRules } from './writing-rules';

export interface Models {
  readonly reader: Reader;
  readonly writer: Writer;
}

/** A sample that passed the checks, as prose and as source. */
interface Version {
  readonly prose: string;
  readonly source: string;
  /** How well it reads and keeps to the original, in the units of `heightOf`. */
  readonly merit: number;
}

interface Task {
  readonly activity: string;
  readonly preamble: string;
  readonly prompt: string;
  /** What the reader has read before the first new token. */
  readonly opening: string;
  readonly rules: Rules;
  /** The least change of score, in the asked direction and in the units of `heightOf`, that is worth offering. */
  readonly leastMove: number;
  versionOf(sample: Sample): Version | undefined;
}

const SAMPLES_PER_ROUND = 8;
const MOST_ROUNDS = 3;
const FLUENCY_WEIGHT = 0.1;
const KEPT_WEIGHT = 0.3;
const LEAST_REWRITE_MOVE = 0.05;
const LONGEST_CONTEXT = 400;

/** Why a passage can be neither rewritten nor completed, as an `InputError`. */
export function checkPassage({ source, text }: Passage): void {
  if (text.length > LONGEST_PASSAGE) {
    throw new InputError(
      `The text has ${String(text.length)} characters, and the writer takes at most ${String(LONGEST_PASSAGE)}.`,
    );
  }
  const reason = skipReasonOf(text || source);
  if (reason === 'not English') throw new InputError('The text is not English.');
  if (reason ?? !text) throw new InputError('The text has no words to work on.');
}

/** Versions of a passage that say the same with a different feeling. */
export function rewrite(models: Models, passage: Passage, aim: Aim, job: Job = {}): Promise<Proposal> {
  const { text } = passage;
  return propose(models, passage, aim, job, {
    activity: 'Rewriting',
    ...rewritePrompt(text, aim.emotion, aim.tail),
    opening: '',
    rules: rewriteRules(text, models.writer.vocabulary),
    leastMove: LEAST_REWRITE_MOVE,
    versionOf: ({ text: written, fluency }) => {
      const prose = written.trim().replace(/\s+/g, ' ');
      const source =
        lettersOf(prose) !== lettersOf(text) && keepsTheFacts(text, prose) ? splice(passage, prose) : undefined;
      return source
        ? { prose, source, merit: FLUENCY_WEIGHT * fluency + KEPT_WEIGHT * keptShare(text, prose) }
        : undefined;
    },
  });
}

/** Endings for an unfinished sentence. The writer also sees `before`, the prose that leads up to it. */
export function complete(models: Models, opening: Passage, before: string, aim: Aim, job: Job = {}): Promise<Proposal> {
  const { text } = opening;
  const context = before.length > LONGEST_CONTEXT ? before.slice(-LONGEST_CONTEXT).replace(/^\S*\s/, '') : before;
  return propose(models, opening, aim, job, {
    activity: 'Completing',
    preamble: '',
    prompt: `${context} ${text}`.trim(),
    opening: text,
    rules: completionRules(text, models.writer.vocabulary),
    leastMove: -Infinity,
    versionOf: ({ text: ending, fluency }) => {
      const prose = straightened(text) + ending;
      const styled = /[‘’“”]/.test(context + text) ? curled(prose).slice(text.length) : ending;
      return { prose, source: opening.source.trimEnd() + styled, merit: FLUENCY_WEIGHT * fluency };
    },
  });
}

async function propose(
  { reader, writer }: Models,
  passage: Passage,
  aim: Aim,
  job: Job,
  task: Task,
): Promise<Proposal> {
  checkPassage(passage);
  const { signal } = job;
  const { vocabulary } = writer;
  const { rules, activity } = task;
  const emotions = [...new Set([...DEFAULT_EMOTIONS, aim.emotion])];
  const [original = {}] = await reader.read([passage.text], { emotions, signal });
  const height = (score = NaN) => (aim.tail === 'upper' ? 1 : -1) * heightOf(aim.emotion, score);
  const opening = task.opening ? vocabulary.encode(` ${task.opening}`) : [];
  const random = seededRandom(aim.seed);
  const seen = new Set<string>();
  const found: (Candidate & { worth: number })[] = [];

  for (let round = 0; round < MOST_ROUNDS && found.length < aim.count; round++) {
    const draft = await writer.begin(vocabulary.encode(task.preamble), vocabulary.encode(task.prompt), signal);
    const onStep = (step: number) =>
      job.onProgress?.({
        activity,
        done: round * rules.mostTokens + step,
        total: MOST_ROUNDS * rules.mostTokens,
        unit: 'steps',
      });
    const count = Math.max(SAMPLES_PER_ROUND, aim.count);
    const samples = await sampleTail({
      draft,
      vocabulary,
      reader,
      opening,
      rules,
      aim,
      samples: count,
      random,
      onStep,
    });
    const versions = samples
      .flatMap((sample) => task.versionOf(sample) ?? [])
      .filter(({ prose }) => !seen.has(lettersOf(prose)) && seen.add(lettersOf(prose)));
    const readings = await reader.read(
      versions.map(({ prose }) => prose),
      { emotions, signal },
    );
    versions.forEach(({ source, merit }, index) => {
      const scores = scoresOf(readings[index] ?? {});
      const move = height(scores[aim.emotion]) - height(original[aim.emotion]?.score);
      // The ranking steers only as hard as the sampling does, so that α = 1 stays unsteered.
      if (move >= task.leastMove) found.push({ text: source, scores, worth: (1 - aim.alpha) * move + merit });
    });
  }
  const best = found.sort((a, b) => b.worth - a.worth).slice(0, aim.count);
  return { scores: scoresOf(original), candidates: best.map(({ text, scores }) => ({ text, scores })) };
}

/** Two versions that differ only in case or punctuation count as one. */
function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}
