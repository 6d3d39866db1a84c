import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { RESAMPLES } from '../../src/base/statistics/bootstrap';
import type { HeldOut } from '../data/labelled';
import { cellText, tableMarkdown, withBlock } from './markdown';
import type { Plot, Section } from './section';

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
  /** What was measured: for the line above the card's tables. */
  readonly subject: string;
}

type SavedSection = Omit<Section, 'plots'> & { readonly plots?: readonly Omit<Plot, 'svg'>[] };

interface Results {
  readonly run: Run;
  readonly sections: Partial<Record<string, SavedSection>>;
}

/**
 * Writes a card's blocks, the results and the plots, and returns the new tables. Measures that were not run keep
 * their results only if those came from the same models and settings, so a card never mixes two.
 */
export async function writeResults(
  folder: string,
  { file: cardFile, resultsFile, measures, subject }: Card,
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

  let card = withBlock(existsSync(cardPath) ? readFileSync(cardPath, 'utf8') : '', 'method', methodOf(subject, run));
  for (const name of measures) card = withBlock(card, name, sectionMarkdown(sections[name]));
  await writeFormatted(cardPath, card);
  return Array.from(measured.values(), sectionMarkdown).join('\n\n');
}

function methodOf(subject: string, { split, share }: Run): string {
  const rows = share < 1 ? `a share of ${String(share)} of the ${split}` : `the ${split}`;
  return `${subject}, on ${rows} data. Brackets hold 95% intervals from ${cellText(RESAMPLES)} bootstrap resamples.`;
}

function sectionMarkdown(section?: SavedSection): string {
  if (!section) return 'Not measured for these models.';
  const plots = (section.plots ?? []).map(({ file, description }) => `![${description}](${PLOTS}/${file})`);
  return [...section.tables.map(tableMarkdown), ...plots].join('\n\n');
}

/** As `npm run lint` wants it. */
export async function writeFormatted(path: string, text: string): Promise<void> {
  writeFileSync(path, await format(text, { ...(await resolveConfig(__filename)), filepath: path }));
}
