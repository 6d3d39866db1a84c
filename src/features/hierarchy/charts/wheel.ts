/** A tree of Shaver's words as rings, with its roots in the middle. Its only text is those words, and numbers. */
import { sumOf } from '../../../base';
import { aboutWord, FAMILIES, type Family } from '../../../emotion';
import type { Palette } from '../../../presentation/charts/palette';
import { nodesOf, type Branch } from '../tree';

/** After Okabe and Ito's colours, which colour-blind readers can tell apart. */
const COLOURS: Record<Family, string> = {
  love: '#cc79a7',
  joy: '#e6b800',
  surprise: '#56b4e9',
  anger: '#d55e00',
  sadness: '#0072b2',
  fear: '#009e73',
};
/** In pixels. */
const LAYOUT = { hole: 46, ring: 104, font: 11, legend: 26, key: 88, margin: 4 };
/** A tree of a few words is drawn as part of a wheel. */
const MIN_PLACES = 24;
const OPACITY = { plain: 0.2, filled: 0.55 };

const short = (value: number) => value.toFixed(1);

function sector(inner: number, from: number, to: number): string {
  const outer = inner + LAYOUT.ring;
  const at = (radius: number, turn: number) =>
    `${short(radius * Math.sin(2 * Math.PI * turn))} ${short(-radius * Math.cos(2 * Math.PI * turn))}`;
  // In two halves, so that a whole ring can be drawn too.
  const arc = (radius: number, sweep: number, end: number) =>
    [(from + to) / 2, end].map((turn) => `A${radius} ${radius} 0 0 ${sweep} ${at(radius, turn)}`).join('');
  return `M${at(outer, from)}${arc(outer, 1, to)}L${at(inner, to)}${arc(inner, 0, from)}Z`;
}

/** `counts` are of sentences, by word. A node shows its own with those below it. Nodes are in the order of `nodesOf`. */
export function wheelSvg(
  edges: readonly Branch[],
  palette: Palette,
  counts: Readonly<Record<string, number>> = {},
): string {
  const nodes = nodesOf(edges);
  const places = Math.max(MIN_PLACES, nodes.filter(({ words }) => words.length === 1).length);
  const radius = LAYOUT.hole + LAYOUT.ring * Math.max(3, ...nodes.map(({ depth }) => depth + 1)) + LAYOUT.margin;
  let used = 0;
  const drawn = nodes.map(({ word, depth, words, leaves }) => {
    const [from, to] = [used / places, (used + leaves) / places];
    if (words.length === 1) used++;
    const count = sumOf(words, (each) => counts[each] ?? 0);
    const inner = LAYOUT.hole + LAYOUT.ring * depth;
    const degrees = 180 * (from + to);
    const turned = `rotate(${short(degrees - 90)}) translate(${short(inner + LAYOUT.ring / 2)})${degrees > 180 ? ' rotate(180)' : ''}`;
    const fill = `fill="${COLOURS[aboutWord(word).family]}" fill-opacity="${count > 0 ? OPACITY.filled : OPACITY.plain}"`;
    return (
      `<g data-word="${word}"><path d="${sector(inner, from, to)}" ${fill} stroke="${palette.highContrast ? palette.muted : palette.background}"/>` +
      `<text transform="${turned}" dy="0.35em" text-anchor="middle"${count > 0 ? ' font-weight="bold"' : ''}>${word}${count > 0 ? ` ${count}` : ''}</text></g>`
    );
  });
  const legend = FAMILIES.map(
    (family, at) =>
      `<g transform="translate(${short((at - FAMILIES.length / 2) * LAYOUT.key + 12)} ${short(radius + LAYOUT.legend / 2)})">` +
      `<circle r="6" fill="${COLOURS[family]}" fill-opacity="${OPACITY.filled}"/><text x="10" dy="0.35em">${family}</text></g>`,
  );
  const [width, height] = [short(2 * radius), short(2 * radius + LAYOUT.legend)];
  const box = `${short(-radius)} ${short(-radius)} ${width} ${height}`;
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${box}" font-size="${LAYOUT.font}" font-family="system-ui, sans-serif" fill="${palette.foreground}">` +
    `<g aria-hidden="true"><rect x="${short(-radius)}" y="${short(-radius)}" width="${width}" height="${height}" fill="${palette.background}"/>${legend.join('')}</g>${drawn.join('')}</svg>`
  );
}
