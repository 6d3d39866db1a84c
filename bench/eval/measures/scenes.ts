import { itemAt, mean } from '../../../src/base/lists';
import type { Point } from '../../../src/base/statistics/agreement';
import { bootstrap } from '../../../src/base/statistics/bootstrap';
import { wordsOf } from '../../../src/base/words';
import { titleOf, type Emotion } from '../../../src/emotion/emotions';
import {
  commonsenseStories,
  labelledScenes,
  shownScenes,
  type LabelledPassage,
  type LabelledScene,
} from '../../data/labelled-scenes';
import { politeRequests } from '../../data/labelled';
import { shareOf, type Evaluation } from '../evaluation';
import { pooledPearson, sumsOf } from '../metrics/pooled-pearson';
import type { Cell, Section, Table } from '../section';

const SHOWN = ['valence', 'anxiety', 'sadness', 'anger'];
const COMMONSENSE = ['joy', 'fear', 'surprise', 'sadness', 'disgust', 'anger'];
const COLUMNS = ['Measure', 'Sentences', 'Scorer', 'Each sentence alone', 'VADER', 'Sentence length'];
const IS_FICTION = /^(?:written|book)-/;

type Predict = (sentence: LabelledPassage, emotion: Emotion) => number;
type Sentences = readonly LabelledPassage[];

/** A set's scenes, and what scores them, in the order of the columns. */
async function read({ scorer, peers, share }: Evaluation, set: string, all: readonly LabelledScene[]) {
  const scenes = shareOf(all, share).map(({ sentences }) => sentences);
  const sentences = scenes.flat();
  const scoreOf = await scorer.scores(
    set,
    sentences.flatMap((each) => [each, each.text]),
  );
  const [vader = () => NaN] = await peers(set, []);
  const predictors: Predict[] = [
    scoreOf,
    ({ text }, emotion) => scoreOf(text, emotion),
    ({ text }, emotion) => (['valence', 'joy'].includes(emotion) ? 1 : -1) * vader(text),
    ({ text }) => wordsOf(text).length,
  ];
  /** The mean Pearson of some emotions, over the sentences that are kept. `pool` may make one point of a scene's. */
  const row = (
    name: string,
    emotions: readonly Emotion[],
    keep = (some: Sentences) => some,
    pool = (points: Point[]) => points,
  ): Cell[] => [
    name,
    scenes.flatMap(keep).length,
    ...predictors.map((predict) => {
      const points = scenes.map((scene) =>
        emotions.map((emotion) =>
          sumsOf(pool(keep(scene).map((each): Point => [predict(each, emotion), each.labels[emotion] ?? 0]))),
        ),
      );
      return bootstrap(points, (drawn) =>
        mean(emotions.map((_, at) => pooledPearson(drawn.map((scene) => itemAt(scene, at))))),
      );
    }),
  ];
  return { row };
}

const untold = (sentences: Sentences) => sentences.filter(({ labels }) => !labels.told);
const told = (sentences: Sentences) => sentences.filter(({ labels }) => labels.told);
const asOnePoint = (points: Point[]): Point[] => [[mean(points.map(([x]) => x)), mean(points.map(([, y]) => y))]];

export async function measureScenes(evaluation: Evaluation): Promise<Section> {
  const { data, split } = evaluation;
  const own = labelledScenes(split);
  const fiction = await read(
    evaluation,
    `scenes-${split}`,
    own.filter(({ file }) => IS_FICTION.test(file)),
  );
  const messages = await read(
    evaluation,
    `messages-${split}`,
    own.filter(({ file }) => /^(?:mails|messages)-/.test(file)),
  );
  const requests = await read(evaluation, `requests-${split}`, politeRequests(data, split));
  const qualities: Table = {
    caption: 'Tension and harshness, Pearson. Only the requests were rated by people.',
    columns: COLUMNS,
    rows: [
      fiction.row('Tension, model-labelled scenes', ['tension']),
      fiction.row("The same, a whole scene's mean", ['tension'], undefined, asOnePoint),
      messages.row('Harshness, model-labelled work messages', ['harshness']),
      requests.row("Harshness, against the impoliteness of Wikipedia editors' requests", ['harshness']),
    ],
  };
  if (split === 'dev')
    return { tables: [{ ...qualities, rows: [fiction.row('Names no feeling', SHOWN, untold), ...qualities.rows] }] };

  const shown = await read(evaluation, 'shown-scenes', shownScenes());
  const stories = await read(evaluation, 'story-commonsense', commonsenseStories(data));
  return {
    tables: [
      {
        caption:
          'Model-written and model-labelled scenes, Pearson. "Four emotions" is the mean over valence, anxiety, sadness and anger. ' +
          "VADER's valence, reversed, stands in for an unpleasant emotion. Intervals resample scenes.",
        columns: COLUMNS,
        rows: [
          shown.row('Names no feeling: four emotions', SHOWN, untold),
          ...SHOWN.map((emotion) => shown.row(`Names no feeling: ${emotion}`, [emotion], untold)),
          shown.row('Names a feeling: four emotions', SHOWN, told),
          shown.row("A whole scene's mean valence", ['valence'], undefined, asOnePoint),
        ],
      },
      {
        caption: "Story Commonsense: five-sentence stories in which people rated the characters' emotions, Pearson.",
        columns: COLUMNS,
        rows: [
          stories.row('Mean of the six emotions', COMMONSENSE),
          ...COMMONSENSE.map((emotion) => stories.row(titleOf(emotion), [emotion])),
        ],
      },
      qualities,
    ],
  };
}
