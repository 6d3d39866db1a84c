import { paletteFor, type Palette, type ThemeKind } from '../../presentation/charts/palette';

/** VS Code's class on the body. A light high-contrast theme has both of the first two. */
const KINDS: readonly (readonly [string, ThemeKind])[] = [
  ['vscode-high-contrast-light', 'highContrastLight'],
  ['vscode-high-contrast', 'highContrast'],
  ['vscode-light', 'light'],
];

/** The editor's present colours. A theme may leave any of them out. */
export function themePalette(): Palette {
  const fallback = paletteFor(KINDS.find(([name]) => document.body.classList.contains(name))?.[1] ?? 'dark');
  const style = getComputedStyle(document.body);
  const variable = (name: string) => style.getPropertyValue(`--vscode-${name}`).trim();
  return {
    background: variable('editor-background') || fallback.background,
    foreground: variable('foreground') || fallback.foreground,
    muted: variable('descriptionForeground') || fallback.muted,
    accent: variable('charts-blue') || fallback.accent,
    highContrast: fallback.highContrast,
    fontFamily: variable('font-family') || fallback.fontFamily,
  };
}

/** VS Code sends no event: it rewrites the root's variables and the body's class. */
export function onThemeChange(listener: () => void): void {
  const observer = new MutationObserver(listener);
  observer.observe(document.documentElement, { attributeFilter: ['style'] });
  observer.observe(document.body, { attributeFilter: ['class'] });
}
