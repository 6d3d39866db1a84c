import { version } from '../../../package.json';
import { renderOnPaper } from '../../presentation/charts/echarts';
import { intervalChart } from '../../presentation/charts/interval-chart';
import { PAPER } from '../../presentation/charts/palette';
import type { Exportable } from '../../presentation/export/exportable';
import { escaped, htmlPage, imageOf, methodsSection, sectionOf } from '../../presentation/export/html';
import { csvLine, jsonLine } from '../../presentation/export/lines';
import { wheelSvg } from './charts/wheel';
import type { Findings, Picture } from './types';

const WIDTH = 900;

function svgOf(picture: Picture): string {
  if (picture.kind === 'wheel') return wheelSvg(picture.edges, PAPER);
  const { option, height } = intervalChart(picture.description, picture.rows, 0, PAPER);
  return renderOnPaper(option, { width: WIDTH, height });
}

export function exportableFindings({
  title,
  lead,
  picture,
  tables,
  methods,
  settings,
  grid,
  records,
}: Findings): Exportable {
  const html = () =>
    htmlPage(title, [
      ...lead.map((paragraph) => `<p>${escaped(paragraph)}</p>`),
      imageOf(svgOf(picture), `${picture.description}. The tables give the figures.`),
      ...tables.map((table) => sectionOf(table)),
      methodsSection(methods, { version, settings }),
    ]);
  const [csv, jsonl] = [() => grid.map(csvLine).join(''), () => records.map(jsonLine).join('')];
  return { provenance: { version }, settings, methods, render: { html, csv, jsonl, svg: () => svgOf(picture) } };
}
