import { counted, grouped, listed } from '../../base';
import type { Estimate } from '../../base/statistics/bootstrap';
import { MIN_RESPONDENTS } from '../../base/statistics/survey';
import { formatScore } from '../../emotion';
import { ALLOWANCE } from './findings/search';
import { percent } from './findings/wording';
import { highScoreOf, MAX_NEGATIVE } from './measures';
import { skippedIn } from './summary-tables';
import { themeMethods } from './themes/methods';
import { namesIn, type Agreement, type KnownProvenance, type Summary, type ThemeReport } from './types';

/** A paragraph for a paper's methods section. */
export function methodsOf(
  summary: Summary,
  provenance: KnownProvenance,
  agreements: readonly Agreement[],
  themes?: ThemeReport,
): string {
  return [
    ...scoringOf(summary, provenance),
    ...agreements.map(validationOf),
    ...(themes ? themeMethods(themes) : []),
    ...estimationOf(summary),
    'Scores describe wording, and cannot diagnose or assess a person.',
  ]
    .filter(Boolean)
    .join(' ');
}

function scoringOf({ settings: { column, emotions }, all }: Summary, provenance: KnownProvenance) {
  const columns = namesIn(column).map((name) => `“${name}”`);
  const subject = ['The answers were', `The column ${columns.join()} was`][columns.length];
  const known = 'readerHash' in provenance ? provenance : undefined;
  const reasons = Object.entries(all.skipped).map(([reason, rows]) => `${grouped(rows)} ${reason}`);
  const learned = known?.learned?.split(' ').map((each) => `${each.replace(':', ' (hash ')})`);
  return [
    `${subject ?? `The columns ${listed(columns)} were`} scored for ${listed(emotions)} with Undertone`,
    known
      ? `${known.version} (scorer ${known.readerVersion}, hash ${known.readerHash}),`
      : '(the scored rows did not record its version),',
    'an adapted SmolLM2-135M language model that was run locally.',
    known && `Each sentence was scored ${known.context === 'off' ? 'alone' : 'after those before it in its row'}.`,
    "A row's score is the mean of its sentences' scores, weighted by their length.",
    emotions.includes('valence')
      ? `Valence runs from −1 to 1${emotions.length > 1 ? ', and the other scores from 0 to 1' : ''}. A row counts as negative at ${formatScore('valence', MAX_NEGATIVE, 1)} or below.`
      : 'Scores run from 0 to 1.',
    `Of ${counted(all.scored + skippedIn(all), columns.length > 1 ? 'answer' : 'row')}, ${grouped(all.scored)} were scored${reasons.length > 0 ? ` and the rest left out (${reasons.join(', ')})` : ''}.`,
    learned &&
      `Learned from the analyst's own examples, by logistic regression on the scorer's features: ${learned.join(', ')}.`,
  ];
}

function validationOf({ emotion, measure, rows, baseline, ...own }: Agreement): string {
  const figure = ({ value }: Estimate) => value.toFixed(2);
  return [
    `Against the analyst's own coding of ${grouped(rows)} of these answers, ${emotion} had`,
    `${measure === 'auc' ? 'an AUC' : 'a Spearman correlation'} of ${figure(own)}`,
    `(95% interval ${own.low.toFixed(2)} to ${own.high.toFixed(2)}; the text's length alone gave ${figure(baseline)}).`,
  ].join(' ');
}

function estimationOf({ settings, all, columns, groups, findings, comparisons }: Summary) {
  const { weight, respondent, baseline } = settings;
  const units =
    respondent === undefined
      ? `rows, which are taken for independent people${columns.length > 0 ? ' with an answer in each column' : ''}`
      : `the ${counted(all.respondents, 'respondent')} in “${respondent}”, each with all their rows`;
  const high = new Set(findings.flatMap(({ measure, emotion }) => (measure === 'high' && emotion) || []));
  return [
    weight !== undefined && `Rows are weighted by “${weight}”.`,
    `Intervals are 95% intervals from a Bayesian bootstrap, in closed form, of ${units}.`,
    `They allow for one more person at either end of the scale, and are not given for fewer than ${MIN_RESPONDENTS} people.`,
    "They leave out the model's own error, which may differ between groups.",
    groups.length > 1 &&
      `Differences are from ${baseline === undefined ? 'all the other rows' : `“${baseline}”`}, and their intervals are not adjusted for multiple comparisons.`,
    comparisons > 0 &&
      `The findings come from ${counted(comparisons, 'two-sided test')}, with a weighted Bonferroni correction that holds the chance of any false finding to ${percent(ALLOWANCE)}.`,
    ...[...high].map((emotion) => `A row counts for ${emotion} at ${highScoreOf(emotion)} or above.`),
  ];
}
