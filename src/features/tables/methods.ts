import { grouped } from '../../base';
import type { Provenance } from '../../emotion';
import { skippedIn } from './summary-tables';
import { MIN_FOR_INTERVAL } from './tally';
import type { Summary } from './types';

/** A paragraph for a paper's methods section. */
export function methodsOf(
  { settings, all, groups }: Summary,
  { version, readerVersion, readerHash, context, learned }: Provenance,
): string {
  const { column, emotions, groupBy, baseline, resamples, seed } = settings;
  const reasons = Object.entries(all.skipped).map(([reason, rows]) => `${grouped(rows)} ${reason}`);
  const scales = emotions.includes('valence')
    ? `Valence runs from −1 to 1${emotions.length > 1 ? ', and the other scores from 0 to 1' : ''}.`
    : 'Scores run from 0 to 1.';
  return [
    `The column “${column}” was scored for ${new Intl.ListFormat('en-GB').format(emotions)} with Undertone ${version} (scorer ${readerVersion},`,
    `hash ${readerHash}), an adapted SmolLM2-135M language model that was run locally. Each sentence was scored ${context === 'off' ? 'alone' : 'after those before it in its row'}, and a`,
    `row's score is the mean of its sentences' scores, weighted by their length. ${scales} Of`,
    `${grouped(all.scored + skippedIn(all))} rows, ${grouped(all.scored)} were scored${reasons.length > 0 ? ` and the rest left out (${reasons.join(', ')})` : ''}.`,
    ...(learned === undefined
      ? []
      : [
          `Learned from the analyst's own examples, by logistic regression on the scorer's features: ${learned
            .split(' ')
            .map((each) => `${each.replace(':', ' (hash ')})`)
            .join(', ')}.`,
        ]),
    `Intervals are 95% percentile intervals from ${grouped(resamples)} bootstrap resamples of rows${groupBy === undefined ? '' : ` within each value of “${groupBy}”`}`,
    `(seed ${seed}), and are not given for fewer than ${MIN_FOR_INTERVAL} rows.`,
    ...(groups.length > 1
      ? [
          `Differences are from the mean of ${baseline === undefined ? 'all the other rows' : `“${baseline}”`}, and are not adjusted for multiple comparisons.`,
        ]
      : []),
    "The intervals treat rows as independent and leave out the model's own error, which may differ between groups. Scores describe",
    'wording, and cannot diagnose or assess a person.',
  ].join(' ');
}
