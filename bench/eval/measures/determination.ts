import { areaUnderCurve, pearson, type Point } from '../../../src/base/statistics/agreement';
import { bootstrap } from '../../../src/base/statistics/bootstrap';
import { labelledBooks, type BookRow } from '../../data/labelled';
import { shareOf, textsOf, type Evaluation } from '../evaluation';
import type { Section } from '../section';

const CUE_WORDS =
  /\b(?:will|won['’]t|shall|shan['’]t|must|going to|mean to|intend\w*|determin\w+|resol[uv]\w+|refus\w+|insist\w*|persist\w*|vow\w*|sw(?:ear|ore)|pledg\w+|commit\w*|firm\w*|never)\b|\w['’]ll\b/gi;

const VARIANTS = [
  { name: 'all sentences', strength: 1, positiveOnly: false },
  { name: 'positive sentences alone', strength: 1, positiveOnly: true },
  { name: 'clear or strong against the rest', strength: 2, positiveOnly: false },
];

export async function measureDetermination({ split, share, scorer }: Evaluation): Promise<Section> {
  const books = shareOf(labelledBooks(split), share);
  const scoreOf = await scorer.scores(`books-${split}`, textsOf(books));
  const results = VARIANTS.map(({ name, strength, positiveOnly }) => {
    const rows = books.filter(({ valence }) => !positiveOnly || valence > 0);
    const has = (row: BookRow) => row.determination >= strength;
    const area = (predict: (text: string) => number) =>
      bootstrap(
        rows.map((row) => ({ score: predict(row.text), present: has(row) })),
        areaUnderCurve,
      );
    return {
      name,
      counts: [rows.length, rows.filter(has).length],
      figure: area((text) => scoreOf(text, 'determination')),
      valence: area((text) => scoreOf(text, 'valence')),
      cues: area((text) => text.match(CUE_WORDS)?.length ?? 0),
    };
  });
  const correlation = (pointOf: (row: BookRow) => Point) => bootstrap(books.map(pointOf), pearson);
  return {
    tables: [
      {
        caption:
          'Determination AUC on the model-labelled sentences. Unless a row says otherwise, a label of any strength ' +
          'counts. The cue rule counts words such as "must", "shall" and "refuse".',
        columns: ['Among', 'Rows', 'Determined', 'Scorer', "Scorer's valence", 'Cue words'],
        rows: results.map(({ name, counts, figure, valence, cues }) => [name, ...counts, figure, valence, cues]),
      },
      {
        caption: 'The correlation of determination with valence on those sentences.',
        columns: ['In', 'Pearson'],
        rows: [
          [
            "the scorer's scores",
            correlation(({ text }) => [scoreOf(text, 'determination'), scoreOf(text, 'valence')]),
          ],
          ['the labels', correlation(({ determination, valence }) => [determination, valence])],
        ],
      },
    ],
  };
}
