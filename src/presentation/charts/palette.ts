export type ThemeKind = 'light' | 'dark' | 'highContrast' | 'highContrastLight';

/** How a chart looks. The colours are CSS colours in hex or `rgba()` form. */
export interface Palette {
  /** What the chart is drawn on. The chart itself is transparent: this only rings its markers. */
  readonly background: string;
  /** The cursor's marker, and the labels that matter most. */
  readonly foreground: string;
  /** Other labels, and the grid. */
  readonly muted: string;
  /** The data. */
  readonly accent: string;
  /** Outlines what is otherwise only tinted. */
  readonly highContrast: boolean;
  readonly fontFamily: string;
}

// No double quotes: ECharts writes this into an SVG attribute as it is.
const FONT_FAMILY = 'system-ui, sans-serif';

const COLOURS = {
  light: { background: '#ffffff', foreground: '#1f1f1f', muted: '#5f5f5f', accent: '#0063d3' },
  dark: { background: '#1f1f1f', foreground: '#e4e4e4', muted: '#a6a6a6', accent: '#59a4f9' },
  highContrast: { background: '#000000', foreground: '#ffffff', muted: '#ffffff', accent: '#6fc3df' },
  highContrastLight: { background: '#ffffff', foreground: '#000000', muted: '#292929', accent: '#0f4a85' },
} as const;

/** Colours that suit a kind of theme, for places that CSS variables do not reach, such as an image in a hover. */
export function paletteFor(kind: ThemeKind): Palette {
  const highContrast = kind === 'highContrast' || kind === 'highContrastLight';
  return { ...COLOURS[kind], highContrast, fontFamily: FONT_FAMILY };
}

/** In pixels. */
export const FONT_SIZE = 11;

/** Of exported charts. */
export const PAPER = paletteFor('light');

export function fontOf({ muted, fontFamily }: Palette) {
  return { color: muted, fontSize: FONT_SIZE, fontFamily };
}
