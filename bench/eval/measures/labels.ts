import { groupBy, itemAt } from '../../../src/base/lists';
import { pearson, type Point } from '../../../src/base/statistics/agreement';
import { bootstrap } from '../../../src/base/statistics/bootstrap';
import { titleOf } from '../../../src/emotion/emotions';
import { LABELS, readTsv, ROOT } from '../../data/files';
import { labelledScenes, labelsOf } from '../../data/labelled-scenes';
import { learningCurvePlot } from '../plots/learning-curve';
import type { Section } from '../section';

type Labels = Readonly<Record<string, number>>;

/** An emotion's label is the strongest of its kin's. */
const KIN = {
  valence: ['valence'],
  arousal: ['arousal'],
  tension: ['tension'],
  harshness: ['harshness'],
  anxiety: ['fear', 'nervousness'],
  sadness: ['sadness', 'grief'],
  anger: ['anger', 'annoyance'],
};

/** How far two labellers agree, and what more labels gave. It needs no model. */
export function measureLabels(): Promise<Section> {
  const first = new Map(labelledScenes().map(({ file, number, sentences }) => [`${file} ${number}`, sentences]));
  const [columns = [], ...second] = readTsv(LABELS, 'second-opinion.tsv');
  const scenes = Array.from(
    groupBy(second, ([file = '', number = '']) => `${file} ${number}`),
    ([scene, rows]) =>
      rows.map((row) => ({
        second: labelsOf(columns, row),
        first: itemAt(first.get(scene) ?? [], Number(row[2]) - 1).labels,
      })),
  );
  const rows = Object.entries(KIN).map(([name, kin]) => {
    const of = (labels: Labels) => Math.max(...kin.map((each) => labels[each] ?? 0));
    const points = scenes.map((scene) => scene.map((each): Point => [of(each.first), of(each.second)]));
    // Each scene's first labels, against the second labels of the next scene.
    const mismatched = points.map((scene, at) =>
      scene.flatMap(([own], index): Point[] => {
        const other = points[(at + 1) % points.length]?.[index];
        return other ? [[own, other[1]]] : [];
      }),
    );
    return [titleOf(name), ...[points, mismatched].map((some) => bootstrap(some, (drawn) => pearson(drawn.flat())))];
  });
  const [[, ...names] = [], ...steps] = readTsv(ROOT, 'models', 'training', 'learning-curve.tsv');
  const curves = names.map((name, at) => ({
    name,
    points: steps.map((step) => [Number(step[0]), Number(step[at + 1])] as const),
  }));
  return Promise.resolve({
    tables: [
      {
        caption: `Pearson between the labels and those of a second run of the same model, which saw only the text, on ${second.length.toLocaleString('en')} sentences.`,
        columns: ['Label', 'Same sentence', "The next scene's sentence"],
        rows,
      },
    ],
    plots: [
      {
        file: 'learning-curve.svg',
        description:
          'Agreement with the development labels, against the number of labelled sentences that training had read',
        svg: learningCurvePlot(curves),
      },
    ],
  });
}
