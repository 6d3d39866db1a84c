const SVG = 'http://www.w3.org/2000/svg';
const [WIDTH, HEIGHT] = [96, 18];

/** A version's trajectory over the original's, on one scale from 0 to 1. */
export function sparkline(original: readonly number[], version: readonly number[]): SVGElement {
  const chart = shape('svg', { class: 'sparkline', viewBox: `0 -1 ${WIDTH} ${HEIGHT + 2}`, 'aria-hidden': 'true' });
  const title = shape('title', {});
  title.textContent = 'The expected score, word by word. The dotted line is for your words.';
  chart.append(title, lineOf(original, 'before'), lineOf(version, 'after'));
  return chart;
}

function lineOf(heights: readonly number[], kind: string): SVGElement {
  const step = WIDTH / Math.max(1, heights.length - 1);
  const points = heights.map((height, index) => `${(index * step).toFixed(1)},${((1 - height) * HEIGHT).toFixed(1)}`);
  return shape('polyline', { class: kind, points: points.join(' ') });
}

function shape(tag: string, attributes: Record<string, string>): SVGElement {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}
