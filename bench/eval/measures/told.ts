import { bootstrap } from '../../../src/base/statistics/bootstrap';
import { vocabularyOf } from '../../../src/base/words';
import { findWord, toldIn } from '../../../src/emotion';
import { labelledScenes, shownScenes, type LabelledScene } from '../../data/labelled-scenes';
import type { Evaluation } from '../evaluation';
import { f1 } from '../metrics/f1';
import type { Cell, Section, Table } from '../section';

const FINDERS: Readonly<Record<string, (text: string) => boolean>> = {
  Undertone: (text) => toldIn(text).length > 0,
  "Any of Shaver's 135 words": (text) => [...vocabularyOf(text)].some(findWord),
  'Every sentence': () => true,
};

type Counts = readonly [hits: number, chosen: number, present: number];

const MEASURED: Readonly<Record<string, (...counts: Counts) => number>> = {
  Precision: (hits, chosen) => hits / Math.max(1, chosen),
  Recall: (hits, _, present) => hits / Math.max(1, present),
  F1: f1,
};

function tableOf(name: string, scenes: readonly LabelledScene[]): Table {
  const all = scenes.flatMap(({ sentences }) => sentences);
  const rows = Object.entries(FINDERS).map(([finder, finds]): Cell[] => {
    const marked = scenes.map(({ sentences }) =>
      sentences.map(({ text, labels }) => ({ isChosen: finds(text), isPresent: labels.told === 1 })),
    );
    const countsOf = (some: Readonly<typeof marked>): Counts => {
      const chosen = some.flat().filter(({ isChosen }) => isChosen);
      const presentIn = (sentences: typeof chosen) => sentences.filter(({ isPresent }) => isPresent).length;
      return [presentIn(chosen), chosen.length, presentIn(some.flat())];
    };
    return [finder, ...Object.values(MEASURED).map((of) => bootstrap(marked, (some) => of(...countsOf(some))))];
  });
  const told = all.filter(({ labels }) => labels.told === 1).length;
  const caption = `${name}: ${String(all.length)} sentences, of which ${String(told)} name a feeling. Intervals resample scenes.`;
  return { caption, columns: ['Finder', ...Object.keys(MEASURED)], rows };
}

/** Whether a sentence names a feeling. The test files of Undertone's own scenes were written to name none. */
export function measureTold({ split }: Evaluation): Promise<Section> {
  const devOf = (kind: string) => labelledScenes('dev').filter(({ file }) => file.startsWith(kind));
  const tables =
    split === 'dev'
      ? [tableOf('Model-written scenes', devOf('written-')), tableOf('Public-domain novels', devOf('book-'))]
      : [tableOf('Shown scenes, model-written and model-labelled', shownScenes())];
  return Promise.resolve({ tables });
}
