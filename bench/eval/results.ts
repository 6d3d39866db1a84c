import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { RESAMPLES } from '../../src/base/statistics/bootstrap';
import type { HeldOut } from '../data/labelled';
import { cellText, tableMarkdown, withBlock } from './markdown';
import type { Plot, Section, Table } from './section';

const PLOTS = 'evaluation';

/** All that the figures depend on. */
export interface Run {
  readonly split: HeldOut;
  readonly share: number;
}

/** A document whose tables the evaluation writes. */
export interface Card {
  readonly file: string;
  readonly resultsFile: string;
  /** The names of its blocks. */
  readonly measures: readonly string[];
  /** What was measured: for the summary's caption, and its column of figures. */
  readonly subject: string;
  readonly column: string;
}

type SavedSection = Omit<Section, 'plots'> & { readonly plots?: readonly Omit<Plot, 'svg'>[] };

interface Results {
  readonly run: Run;
  readonly sections: Partial<Record<string, SavedSection>>;
}

/**
 * Writes a card's blocks, the results and the plots, and gives the summary. Measures that were not run keep
 * their results only if those came from the same models and settings, so a card never mixes two.
 */
export async function writeResults(
  folder: string,
  { file: cardFile, resultsFile, ...layout }: Card,
  run: Run,
  measured: ReadonlyMap<string, Section>,
): Promise<string> {
  const [resultsPath, cardPath] = [join(folder, PLOTS, resultsFile), join(folder, cardFile)];
  const earlier = existsSync(resultsPath) ? (JSON.parse(readFileSync(resultsPath, 'utf8')) as Results) : undefined;
  const sections = earlier && isDeepStrictEqual(earlier.run, run) ? earlier.sections : {};
  mkdirSync(join(folder, PLOTS), { recursive: true });
  for (const [name, section] of measured) {
    for (const { file, svg } of section.plots ?? []) writeFileSync(join(folder, PLOTS, file), svg);
    sections[name] = { ...section, plots: section.plots?.map(({ file, description }) => ({ file, description })) };
  }
  await writeFormatted(resultsPath, JSON.stringify({ run, sections }));

  const summary = tableMarkdown(summaryOf(layout, { run, sections }));
  let card = withBlock(existsSync(cardPath) ? readFileSync(cardPath, 'utf8') : '', 'summary', summary);
  for (const name of layout.measures) card = withBlock(card, name, sectionMarkdown(sections[name]));
  await writeFormatted(cardPath, card);
  return summary;
}

function summaryOf(
  { measures, subject, column }: Omit<Card, 'file' | 'resultsFile'>,
  { run, sections }: Results,
): Table {
  const rows = run.share < 1 ? `a share of ${String(run.share)} of the ${run.split}` : `the ${run.split}`;
  return {
    caption:
      `${subject}, on ${rows} data. Brackets hold 95% ` +
      `intervals from ${cellText(RESAMPLES)} bootstrap resamples. A target is met or missed by the figure, not its interval.`,
    columns: ['Measure', column, 'Trivial baseline'],
    rows: measures
      .flatMap((name) => sections[name]?.headlines ?? [])
      .map(({ measure, figure, baseline }) => [measure, figure, `${baseline.name}: ${cellText(baseline.figure)}`]),
  };
}

function sectionMarkdown(section?: SavedSection): string {
  if (!section) return 'Not measured for these models.';
  const plots = (section.plots ?? []).map(({ file, description }) => `![${description}](${PLOTS}/${file})`);
  return [...section.tables.map(tableMarkdown), ...plots].join('\n\n');
}

/** As `npm run lint` wants it. */
async function writeFormatted(path: string, text: string): Promise<void> {
  writeFileSync(path, await format(text, { ...(await resolveConfig(__filename)), filepath: path }));
}
