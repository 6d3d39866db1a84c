import { mean } from '../../../src/base/lists';
import { titleOf, type Emotion } from '../../../src/emotion/emotions';
import { goEmotionNames, goEmotions, type Comment, type HeldOut } from '../../data/labelled';
import type { ScoreOf } from '../cached-reader';
import { shareOf, textsOf, type Evaluation } from '../evaluation';
import { columnSums } from '../metrics/column-sums';
import { bestThreshold, f1 } from '../metrics/f1';
import { resample } from '../metrics/resample';
import type { Section } from '../section';

const NEUTRAL = 'neutral';
/** Hits, chosen and present. */
const COUNTS_PER_LABEL = 3;

interface Scored {
  readonly comments: readonly Comment[];
  readonly scoreOf: ScoreOf;
}

export async function measureEmotions(evaluation: Evaluation): Promise<Section> {
  const emotions = goEmotionNames(evaluation.data);
  const labels = [...emotions, NEUTRAL];
  const decided = await decide(evaluation, emotions);
  const counts = decided.map(({ chosen, present }) =>
    Float64Array.from(
      labels.flatMap((label) => {
        const [isChosen, isPresent] = [chosen.includes(label), present.includes(label)];
        return [isChosen && isPresent, isChosen, isPresent].map(Number);
      }),
    ),
  );
  const { estimate } = resample(counts, columnSums);
  const countsOf = (totals: Float64Array, label: string) => {
    const start = COUNTS_PER_LABEL * labels.indexOf(label);
    const [hits = 0, chosen = 0, present = 0] = totals.subarray(start, start + COUNTS_PER_LABEL);
    return { hits, chosen, present };
  };
  const macro = (among: readonly string[], of: (counted: ReturnType<typeof countsOf>) => number) =>
    estimate((totals) => mean(among.map((label) => of(countsOf(totals, label)))));
  const scorer = (among: readonly string[]) => macro(among, ({ hits, chosen, present }) => f1(hits, chosen, present));
  const always = (among: readonly string[]) => macro(among, ({ present }) => f1(present, decided.length, present));

  const weak = evaluation.weakEmotions();
  const totals = columnSums(counts);
  const tunedOn = evaluation.split === 'test' ? 'the development set' : 'the other half of the rows';
  return {
    tables: [
      {
        caption:
          `GoEmotions macro-F1, with each emotion's threshold chosen on ${tunedOn}. A comment is neutral when no ` +
          'emotion reaches its threshold. The published figure for BERT-base, 0.46, is over all 28 labels.',
        columns: ['Labels', 'Rows', 'Scorer', 'Always yes'],
        rows: [
          ['27 emotions', decided.length, scorer(emotions), always(emotions)],
          ['28, with neutral', decided.length, scorer(labels), always(labels)],
        ],
      },
      {
        caption: 'F1 by emotion. The weak ones were marked on development data, and are marked in the picker.',
        columns: ['Emotion', 'Rows with it', 'Scorer', 'Always yes', 'Weak'],
        rows: emotions.map((emotion) => [
          titleOf(emotion),
          countsOf(totals, emotion).present,
          scorer([emotion]),
          always([emotion]),
          weak.includes(emotion) ? 'weak' : '',
        ]),
      },
    ],
  };
}

/** No comment has a say in its own thresholds. */
async function decide({ data, split, share, scorer }: Evaluation, emotions: readonly Emotion[]) {
  const read = async (part: HeldOut): Promise<Scored> => {
    const comments = shareOf(goEmotions(data, part), share);
    return { comments, scoreOf: await scorer.scores(`goemotions-${part}`, textsOf(comments)) };
  };
  const dev = await read('dev');
  if (split === 'test') return labelWith(dev, await read('test'), emotions);
  const half = (parity: number) => ({ ...dev, comments: dev.comments.filter((_, index) => index % 2 === parity) });
  return [...labelWith(half(0), half(1), emotions), ...labelWith(half(1), half(0), emotions)];
}

export function labelWith(tuning: Scored, judged: Scored, emotions: readonly Emotion[]) {
  const thresholds = emotions.map((emotion) =>
    bestThreshold(
      tuning.comments.map(({ text, labels }) => ({
        score: tuning.scoreOf(text, emotion),
        present: labels.includes(emotion),
      })),
    ),
  );
  return judged.comments.map(({ text, labels }) => {
    const passing: string[] = emotions.filter(
      (emotion, index) => judged.scoreOf(text, emotion) >= (thresholds[index] ?? Infinity),
    );
    return { chosen: passing.length > 0 ? passing : [NEUTRAL], present: labels };
  });
}
