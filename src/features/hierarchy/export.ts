import { version } from '../../../package.json';
import { renderSvg } from '../../presentation/charts/echarts';
import { intervalChart } from '../../presentation/charts/interval-chart';
import { paletteFor } from '../../presentation/charts/palette';
import { escaped, htmlPage, imageOf, methodsSection, sectionOf } from '../../presentation/export/html';
import { csvLine, jsonLine } from '../../presentation/export/lines';
import { pngOf } from '../../presentation/export/png';
import { recordOf, type SummaryKind } from '../../presentation/export/record';
import { wheelSvg } from './charts/wheel';
import type { Findings, Picture } from './types';

const WIDTH = 900;

function svgOf(picture: Picture): string {
  const palette = paletteFor('light');
  if (picture.kind === 'wheel') return wheelSvg(picture.edges, palette);
  const { option, height } = intervalChart(picture.description, picture.rows, 0, palette);
  return renderSvg({ ...option, backgroundColor: palette.background }, { width: WIDTH, height });
}

export function findingsText(kind: 'csv' | 'jsonl', { grid, records }: Findings): string {
  return (kind === 'csv' ? grid.map(csvLine) : records.map(jsonLine)).join('');
}

/** `record` goes beside the file. */
export async function exportFindings(
  kind: SummaryKind,
  findings: Findings,
): Promise<{ bytes: Uint8Array; record?: string }> {
  const { title, lead, picture, tables, methods, settings } = findings;
  if (kind === 'html') {
    const parts = [
      ...lead.map((paragraph) => `<p>${escaped(paragraph)}</p>`),
      imageOf(svgOf(picture), `${picture.description}. The tables give the figures.`),
      ...tables.map((table) => sectionOf(table)),
      methodsSection(methods, { version, settings }),
    ];
    return { bytes: Buffer.from(htmlPage(title, parts)) };
  }
  const text = kind === 'csv' || kind === 'jsonl' ? findingsText(kind, findings) : svgOf(picture);
  return {
    bytes: kind === 'png' ? await pngOf(text) : Buffer.from(text),
    record: recordOf({ version }, { settings, methods }),
  };
}
