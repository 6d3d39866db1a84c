import * as vscode from 'vscode';
import { firstIndexWhere } from '../../../base/span';
import type { SentenceView } from '../../../features/hints/types';
import { paletteFor } from '../../../presentation/charts/palette';
import { signalOf } from '../activities';
import type { FileScope } from '../documents/file-scope';
import { rangeOf } from '../documents/ranges';
import type { ScorerClient } from '../models/scorer-client';
import { readSettings } from '../settings';

/** With its text and links the hover stays within 250 pixels, past which VS Code makes it scroll. */
const CHART = { width: 600, height: 144 };
const MEANING = 'Nine in ten sentences that start this way end inside the band. Each sentence is read alone.';

const THEMES = {
  [vscode.ColorThemeKind.Light]: 'light',
  [vscode.ColorThemeKind.Dark]: 'dark',
  [vscode.ColorThemeKind.HighContrast]: 'highContrast',
  [vscode.ColorThemeKind.HighContrastLight]: 'highContrastLight',
} as const;

export function registerHover(scorer: ScorerClient, scope: FileScope): vscode.Disposable {
  return vscode.languages.registerHoverProvider('*', {
    async provideHover(document, position, token) {
      const { hover, emotion, genre } = readSettings(document);
      if (!hover || scope.refusalOf(document)) return undefined;
      const offset = document.offsetAt(position);
      const asked = scorer.ask(document, 'sentenceAt', { offset, emotion, genre }, { signal: signalOf(token) });
      const [hint] = (await asked.catch(() => undefined)) ?? [];
      if (!hint) return undefined;
      const range = rangeOf(document, hint);
      const link = (title: string, command: string) => ({
        title,
        command,
        place: { uri: document.uri.toString(), offset: hint.start },
      });
      if (!hint.view) {
        const reason = new vscode.MarkdownString(`Undertone: not scored: ${hint.skipped ?? 'no words'}`);
        return new vscode.Hover(
          [reason, ...(hint.skipped === 'ignored' ? [linksOf([link('Score it again', 'toggleIgnored')])] : [])],
          range,
        );
      }
      const links = linksOf([
        hint.finished ? link('Rewrite…', 'rewrite') : link('Complete…', 'complete'),
        { title: 'Show chart', command: 'showChart' },
        { title: 'Choose emotion…', command: 'chooseEmotion' },
        link('Ignore this sentence', 'toggleIgnored'),
      ]);
      const word = Math.min(
        hint.view.words.length - 1,
        firstIndexWhere(hint.view.words, ({ end }) => end > offset),
      );
      return new vscode.Hover([await chartOf(hint.view, word), links], range);
    },
  });
}

/** This part quotes the document, so it is not trusted with commands. */
async function chartOf({ trajectory, summary }: SentenceView, marked: number): Promise<vscode.MarkdownString> {
  // The charting library is loaded with the first hover, and not while the editor starts.
  const { fanChartSvg } = await import('../../../features/hints/charts/fan-chart');
  const svg = fanChartSvg(trajectory, {
    ...CHART,
    marked,
    palette: paletteFor(THEMES[vscode.window.activeColorTheme.kind]),
  });
  const markdown = new vscode.MarkdownString(
    `![Fan chart of ${trajectory.emotion}](data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')})\n\n`,
  );
  // `appendText` makes every space a non-breaking one, and the hover would not wrap.
  const escaped = summary.map((line) => line.replace(/[!-/:-@[-`{-~]/g, '\\$&'));
  return markdown.appendMarkdown([...escaped, `*${MEANING}*`].join('  \n'));
}

function linksOf(links: readonly { title: string; command: string; place?: object }[]): vscode.MarkdownString {
  const texts = links.map(({ title, command, place }) => {
    const argument = encodeURIComponent(JSON.stringify([place]))
      .replaceAll('(', '%28')
      .replaceAll(')', '%29');
    return `[${title}](command:undertone.${command}${place ? `?${argument}` : ''})`;
  });
  const markdown = new vscode.MarkdownString(texts.join(' · '));
  markdown.isTrusted = { enabledCommands: links.map(({ command }) => `undertone.${command}`) };
  return markdown;
}
