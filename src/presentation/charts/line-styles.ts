import { color } from 'echarts/core';
import type { Palette } from './palette';

/** After the accent. Each has a contrast of 4.5 or more on its ground, and a dash of its own. */
const COLOURS = {
  light: ['#b35400', '#1a7f37', '#8250df', '#bf3989', '#57606a'],
  dark: ['#f0a04b', '#56d364', '#c49bff', '#ff8fc7', '#c9d1d9'],
};
const DASHES = [[], [8, 4], [2, 4], [12, 4, 2, 4], [16, 5], [5, 4, 1, 4, 1, 4]];

export function lineStyleOf(index: number, palette: Palette) {
  const others = COLOURS[color.lum(palette.background, 1) > 0.5 ? 'light' : 'dark'];
  const dash = DASHES[index] ?? [];
  return {
    color: index === 0 ? palette.accent : (others[index - 1] ?? palette.muted),
    type: dash.length > 0 ? dash : ('solid' as const),
    width: 2,
  };
}
