import { mean } from '../../../src/base/lists';
import type { Point } from '../../../src/base/statistics/agreement';
import { medianOf } from '../../../src/emotion/quantiles';
import { openingsBeforeBut } from '../../data/sst';
import { shareOf, type Evaluation } from '../evaluation';
import { fitLine } from '../metrics/fit-line';
import { resample } from '../metrics/resample';
import { swingPlot } from '../plots/swing';
import type { Section } from '../section';

const WORDS = ['but', 'and'] as const;

/** For each word, the opening's valence and the change in the median. */
type Swing = Record<(typeof WORDS)[number], Point>;

export async function measureSwing({ data, split, share, scorer }: Evaluation): Promise<Section> {
  const openings = shareOf(openingsBeforeBut(data, split), share);
  const scoreOf = await scorer.scores(`openings-${split}`, openings);
  const bandsOf = await scorer.bands(
    `openings-${split}`,
    openings.flatMap((opening) => WORDS.map((word) => `${opening}, ${word}`)),
  );
  const swings = openings.map((opening): Swing => {
    const at = (word: string): Point => {
      const [before = NaN, after = NaN] = bandsOf(`${opening}, ${word}`, 'valence').prefixes.slice(-2).map(medianOf);
      return [scoreOf(opening, 'valence'), after - before];
    };
    return { but: at('but'), and: at('and') };
  });
  const { estimate } = resample(swings, (drawn) => drawn);
  const row = (name: string, statistic: (points: Point[]) => number) => {
    const at = (word: keyof Swing) => (drawn: readonly Swing[]) => statistic(drawn.map((swing) => swing[word]));
    return [name, estimate(at('but')), estimate(at('and')), estimate((drawn) => at('but')(drawn) - at('and')(drawn))];
  };
  const meanChange = (sign: number) => (points: Point[]) =>
    mean(points.filter(([x]) => Math.sign(x) === sign).map(([, y]) => y));
  return {
    tables: [
      {
        caption:
          `The openings of ${String(openings.length)} SST sentences that have "but", continued with ", but" and with ` +
          '", and". The change is in the valence band\'s median, from the comma to the word. The opening\'s valence is ' +
          'its score as a sentence by itself. Constant quantiles would give 0 throughout.',
        columns: ['Measure', 'But', 'And', 'Difference'],
        rows: [
          row("Slope of the change against the opening's valence", (points) => fitLine(points).slope),
          row('Mean change after a positive opening', meanChange(1)),
          row('Mean change after a negative opening', meanChange(-1)),
        ],
      },
    ],
    plots: [
      {
        file: 'swing.svg',
        description: 'The change in the median at "but" and at "and", against the valence of the opening',
        svg: swingPlot(WORDS.map((name) => ({ name, points: swings.map((swing) => swing[name]) }))),
      },
    ],
  };
}
