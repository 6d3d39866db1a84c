import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { format, resolveConfig } from 'prettier';
import type { HeldOut } from '../data/labelled';
import { cellText, tableMarkdown, withBlock } from './markdown';
import { MEASURE_NAMES, type MeasureName } from './measures';
import { RESAMPLES } from './metrics/bootstrap';
import type { Plot, Section, Table } from './section';

const PLOTS = 'evaluation';

export interface Run {
  readonly readerVersion: string;
  readonly readerHash: string;
  readonly cpu: string;
  readonly split: HeldOut;
  readonly share: number;
}

type SavedSection = Omit<Section, 'plots'> & { readonly plots?: readonly Omit<Plot, 'svg'>[] };

/** evaluation/results.json */
interface Results {
  readonly run: Run;
  readonly sections: Partial<Record<MeasureName, SavedSection>>;
}

/**
 * Writes MODEL_CARD.md's blocks, the results and the plots, and gives the summary. Measures that were not run keep
 * their results only if those came from the same reader and settings, so a card never mixes two models.
 */
export async function writeResults(
  folder: string,
  run: Run,
  measured: ReadonlyMap<MeasureName, Section>,
): Promise<string> {
  const [resultsPath, cardPath] = [join(folder, PLOTS, 'results.json'), join(folder, 'MODEL_CARD.md')];
  const earlier = existsSync(resultsPath) ? (JSON.parse(readFileSync(resultsPath, 'utf8')) as Results) : undefined;
  const sections = earlier && isDeepStrictEqual(earlier.run, run) ? earlier.sections : {};
  mkdirSync(join(folder, PLOTS), { recursive: true });
  for (const [name, section] of measured) {
    for (const { file, svg } of section.plots ?? []) writeFileSync(join(folder, PLOTS, file), svg);
    sections[name] = { ...section, plots: section.plots?.map(({ file, description }) => ({ file, description })) };
  }
  await writeFormatted(resultsPath, JSON.stringify({ run, sections }));

  const summary = tableMarkdown(summaryOf({ run, sections }));
  let card = withBlock(existsSync(cardPath) ? readFileSync(cardPath, 'utf8') : '', 'summary', summary);
  for (const name of MEASURE_NAMES) card = withBlock(card, name, sectionMarkdown(sections[name]));
  await writeFormatted(cardPath, card);
  return summary;
}

function summaryOf({ run, sections }: Results): Table {
  const rows = run.share < 1 ? `a share of ${String(run.share)} of the ${run.split}` : `the ${run.split}`;
  return {
    caption:
      `Reader ${run.readerVersion} (\`${run.readerHash}\`), int8, on ${rows} data; CPU: ${run.cpu}. Brackets hold 95% ` +
      `intervals from ${cellText(RESAMPLES)} bootstrap resamples. A target is met or missed by the figure, not its interval.`,
    columns: ['Measure', 'Reader', 'Trivial baseline'],
    rows: MEASURE_NAMES.flatMap((name) => sections[name]?.headlines ?? []).map(({ measure, figure, baseline }) => [
      measure,
      figure,
      `${baseline.name}: ${cellText(baseline.figure)}`,
    ]),
  };
}

function sectionMarkdown(section?: SavedSection): string {
  if (!section) return 'Not measured for this reader.';
  const plots = (section.plots ?? []).map(({ file, description }) => `![${description}](${PLOTS}/${file})`);
  return [...section.tables.map(tableMarkdown), ...plots].join('\n\n');
}

/** As `npm run lint` wants it. */
async function writeFormatted(path: string, text: string): Promise<void> {
  writeFileSync(path, await format(text, { ...(await resolveConfig(__filename)), filepath: path }));
}
