/**
 * Simulates surveys from CEBaB's reviews, to measure how often intervals hold and what the findings report:
 * `npx tsx bench/surveys.ts --data DATA --scored FILE.jsonl`. The built command scores the reviews once, into that file.
 */
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { itemAt, mean, seededRandom, type Random } from '../src/base';
import { bootstrap } from '../src/base/statistics/bootstrap';
import { Sample } from '../src/base/statistics/sample';
import { estimateMean, type Figure } from '../src/base/statistics/survey';
import { DEFAULT_EMOTIONS } from '../src/emotion';
import { findingsIn } from '../src/features/tables/findings/findings';
import { ALLOWANCE, testAll } from '../src/features/tables/findings/search';
import { observe, type Observation, type Place } from '../src/features/tables/measures';
import type { Finding, SummarySettings, SummedRow } from '../src/features/tables/types';
import { readLines, ROOT } from './data/files';

type Review = SummedRow & { readonly fields: Record<string, string> };
type Design = Pick<SummarySettings, 'groupBy' | 'trend'>;

const THEMES = ['food', 'service', 'ambiance', 'noise'];
const BRANCHES = ['Harbour', 'Hillside', 'Station'];
const SIDE = 150;
const PLANTED = 0.25;
const [BY_DATE, BY_BRANCH] = [{ trend: 'date' }, { groupBy: 'branch' }];

const options = new Command('npx tsx bench/surveys.ts')
  .requiredOption('--data <folder>', 'the public data sets')
  .requiredOption('--scored <file>', 'a .jsonl file for the scored reviews, which is used again if it exists')
  .option('--draws <count>', 'for each figure', Number, 1000)
  .parse()
  .opts<{ data: string; scored: string; draws: number }>();

if (!existsSync(options.scored)) {
  const codebook = join(ROOT, 'bench', 'data', 'themes', 'restaurants-codebook.csv');
  const flags = ['--column', 'description', '--themes', codebook, '-o', options.scored];
  execFileSync(process.execPath, [
    join(ROOT, 'dist', 'cli.js'),
    'analyze',
    join(options.data, 'cebab', 'dev.csv'),
    ...flags,
  ]);
}
const reviews = readLines(options.scored)
  .map((line) => JSON.parse(line) as Review)
  .filter(({ scores }) => scores);

const pick = <Item>(items: readonly Item[], random: Random) => itemAt(items, Math.floor(random() * items.length));
const times = <Item>(count: number, make: (at: number) => Item) => Array.from({ length: count }, (_, at) => make(at));
const monthOf = (month: number) => `2025-${String(month + 1).padStart(2, '0')}-01`;
const isNews = ({ kind }: Finding) => kind === 'change' || kind === 'difference';
const settingsOf = (design: Design): SummarySettings => ({
  table: '',
  column: '',
  language: '',
  emotions: DEFAULT_EMOTIONS,
  period: 'month',
  ...design,
});
const observed = (review: Review, place: Place): Observation => ({ place, ...observe(review, DEFAULT_EMOTIONS) });

/** The share of draws in which each of a trial's outcomes is true. */
function printRates(name: string, trial: (random: Random, draw: number) => boolean[]): void {
  const random = seededRandom(1);
  const draws = times(options.draws, (draw) => trial(random, draw));
  const rates = itemAt(draws, 0).map((_, at) => mean(draws.map((outcomes) => Number(outcomes[at]))));
  console.log(`| ${[name, ...rates.map((rate) => `${(100 * rate).toFixed(1)}%`)].join(' | ')} |`);
}

function printHeader(...titles: string[]): void {
  console.log(`\n| ${titles.join(' | ')} |\n|${' --- |'.repeat(titles.length)}`);
}

function measureCoverage(): void {
  printHeader('A 95% interval holds the mean', 'Shipped', 'Percentile bootstrap');
  for (const emotion of ['anxiety', 'determination', 'annoyance'])
    for (const size of [10, 20, 50]) {
      const scores = reviews.map((review) => review.scores?.[emotion] ?? NaN);
      const truth = mean(scores);
      const holds = ({ low, high }: Figure) => (low ?? NaN) <= truth && truth <= (high ?? NaN);
      printRates(`${emotion}, ${String(size)} rows`, (random) => {
        const rows = times(size, () => ({ weight: 1, score: pick(scores, random) }));
        const drawn = rows.map(({ score }) => score);
        return [holds(estimateMean(Sample.of(rows, ({ score }) => score).moments)), holds(bootstrap(drawn, mean))];
      });
    }
}

/** The complaints about one theme, by CEBaB's labels, start between 10% and 25%. */
function measurePlanted(): void {
  const pools = THEMES.map((theme) => {
    const complains = ({ fields }: Review) => fields[`${theme}_aspect_majority`] === 'Negative';
    return { theme, yes: reviews.filter(complains), no: reviews.filter((review) => !complains(review)) };
  });
  const halves = (group?: string, isRaised = true) => [
    { group, half: 0, isRaised: false },
    { group, half: 1, isRaised },
  ];
  const designs = [
    {
      name: 'Between two groups',
      design: BY_BRANCH,
      kind: 'difference',
      group: 'Harbour',
      sides: BRANCHES.slice(0, 2).map((group, half) => ({ group, half, isRaised: half === 0 })),
    },
    { name: 'Between the halves of a year', design: BY_DATE, kind: 'change', group: undefined, sides: halves() },
    {
      name: 'The same, in one of three groups',
      design: { ...BY_BRANCH, ...BY_DATE },
      kind: 'change',
      group: 'Harbour',
      sides: BRANCHES.flatMap((group, at) => halves(group, at === 0)),
    },
  ];
  printHeader(
    'A planted change is reported first',
    'Exactly 25 points in the rows',
    '25 points in their population',
    'Without themes, any finding',
  );
  for (const { name, design, kind, group, sides } of designs)
    printRates(name, (random, draw) => {
      const { theme, yes, no } = itemAt(pools, draw % pools.length);
      const base = 0.1 + 0.15 * random();
      const drawRows = (isExact: boolean) =>
        sides.flatMap((side) =>
          times(SIDE, (at) => {
            const complains = (isExact ? (at + 0.5) / SIDE : random()) < base + (side.isRaised ? PLANTED : 0);
            const period = 'trend' in design ? monthOf(6 * side.half + Math.floor(6 * random())) : undefined;
            return observed(pick(complains ? yes : no, random), { group: side.group, period });
          }),
        );
      const firstIn = (rows: Observation[]) => itemAt(findingsIn(rows, settingsOf(design)).findings, 0);
      const isPlanted = (first: Finding) =>
        first.kind === kind && first.group === group && first.theme === theme && first.measure === 'complaints';
      const exact = drawRows(true);
      return [
        isPlanted(firstIn(exact)),
        isPlanted(firstIn(drawRows(false))),
        isNews(firstIn(exact.map(({ place, scores }) => ({ place, scores })))),
      ];
    });
}

function measureChance(): void {
  printHeader('Random groups and dates: anything is reported', 'Shipped', 'With no allowance');
  const designs = [
    { name: '300 rows, 2 groups', rows: 300, groups: 2, months: 0 },
    { name: '228 rows, 12 months', rows: 228, groups: 0, months: 12 },
    { name: '700 rows, 3 groups, 12 months', rows: 700, groups: 3, months: 12 },
    { name: '600 rows, 30 groups', rows: 600, groups: 30, months: 0 },
    {
      name: '300 weighted people of 1 to 4 like rows, 3 groups, 12 months',
      rows: 300,
      groups: 3,
      months: 12,
      isPanel: true,
    },
  ];
  for (const { name, rows: count, groups, months, isPanel = false } of designs)
    printRates(name, (random) => {
      const settings = settingsOf({ ...(groups > 0 && BY_BRANCH), ...(months > 0 && BY_DATE) });
      const rows = times(count, (person): Observation[] => {
        const row = observed(pick(reviews, random), {
          group: groups > 0 ? String(Math.floor(groups * random())) : undefined,
          period: months > 0 ? monthOf(Math.floor(months * random())) : undefined,
        });
        const own = { ...row, weight: Math.exp(2 * random()), respondent: String(person) };
        return isPanel ? times(1 + (person % 4), () => own) : [row];
      }).flat();
      const tests = testAll([rows], settings).flat();
      return [findingsIn(rows, settings).findings.some(isNews), tests.some(({ chance }) => chance <= ALLOWANCE)];
    });
}

measureCoverage();
measurePlanted();
measureChance();
