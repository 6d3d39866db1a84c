import * as vscode from 'vscode';
import { causeOf, firstIndexWhere, sumOf } from '../../../base';
import { isRoutine } from '../../../base/log';
import { toldWords } from '../../../emotion';
import type { SentenceView } from '../../../features/hints/types';
import { paletteFor } from '../../../presentation/charts/palette';
import { signalOf } from '../activities';
import { editorShowing } from '../documents/editors';
import type { FileScope } from '../documents/file-scope';
import { rangeOf } from '../documents/ranges';
import type { ScorerClient } from '../models/scorer-client';
import { readSettings } from '../settings';
import { textSizeOf } from './line-height';

/** In pixels. VS Code makes a hover scroll past 250, of which its borders and margins take 36. */
const MAX_HEIGHT = 214;
/** As wide as a hover's text can be, so that the chart takes a line of its own. */
const CHART = { width: 700, minHeight: 115 };
/** The characters that fit on a line, times the font size in pixels. */
const LINE_CAPACITY = 1150;
const HEADING_LINE_HEIGHT = 1.1;
const LINK_LINES = 1;
/** Stands for emphasis until the text is escaped. No sentence has a line break. */
const STRESS = '\n';
const MEANING = 'Nine in ten sentences that start this way end in the band.';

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
      const hints = await asked.catch((error: unknown) => (isRoutine(error) ? [] : causeOf(error)));
      if (typeof hints === 'string')
        return new vscode.Hover(new vscode.MarkdownString().appendText(`Undertone: ${hints}`));
      const [hint] = hints;
      if (!hint) return undefined;
      const range = rangeOf(document, hint);
      const link = (title: string, command: string, at = hint.start) => ({
        title,
        command,
        place: { uri: document.uri.toString(), offset: at },
      });
      if (!hint.view) {
        const reason = new vscode.MarkdownString(`Undertone: not scored: ${hint.skipped ?? 'no words'}`);
        return new vscode.Hover(
          [reason, ...(hint.skipped === 'ignored' ? [linksOf([link('Score it again', 'toggleIgnored')])] : [])],
          range,
        );
      }
      // An ending goes where the cursor is, which may be inside a closing quotation mark.
      const cursor = editorShowing(document)?.selection.active;
      const end = cursor && range.contains(cursor) ? document.offsetAt(cursor) : hint.start;
      const links = linksOf([
        hint.finished ? link('Rewrite…', 'rewrite') : link('Complete…', 'complete', end),
        ...(hint.told.length > 0 ? [link('Show it instead…', 'showInstead')] : []),
        { title: 'Show chart', command: 'showChart' },
        { title: 'Choose emotion…', command: 'chooseEmotion' },
        link('Ignore this sentence', 'toggleIgnored'),
      ]);
      const word = Math.min(
        hint.view.words.length - 1,
        firstIndexWhere(hint.view.words, ({ end }) => end > offset),
      );
      // The links come first, so that they stay in view even if a large font or a low window makes the hover scroll.
      return new vscode.Hover([links, await chartOf(hint.view, word, document)], range);
    },
  });
}

/** This part quotes the document, so it is not trusted with commands. */
async function chartOf({ text, trajectory, summary }: SentenceView, marked: number, document: vscode.TextDocument) {
  // The charting library is loaded with the first hover, and not while the editor starts.
  const { fanChartSvg } = await import('../../../features/hints/charts/fan-chart');
  const { fontSize, lineHeight } = textSizeOf(document);
  const linesOf = (...texts: string[]) => sumOf(texts, (text) => Math.ceil((text.length * fontSize) / LINE_CAPACITY));
  const roomBeside = (heading: string, ...body: string[]) =>
    MAX_HEIGHT - fontSize * (linesOf(heading) * HEADING_LINE_HEIGHT + (linesOf(...body) + LINK_LINES) * lineHeight);
  // A hover's lines are as tall as the editor's, except in a heading. So where they are tall, all text goes there.
  const told = toldWords(text).map((words) => `${STRESS}${words}${STRESS}`);
  const said = told.length > 0 ? [...summary, `Names a feeling: ${told.join(', ')}.`] : summary;
  const [rank = '', ...details] = said;
  const isRoomy = roomBeside(rank, ...details, MEANING) >= CHART.minHeight;
  const [heading, ...body] = isRoomy ? [rank, ...details, MEANING] : [said.join(' ')];
  const height = Math.max(CHART.minHeight, Math.floor(roomBeside(heading, ...body)));
  const palette = paletteFor(THEMES[vscode.window.activeColorTheme.kind]);
  const svg = Buffer.from(fanChartSvg(trajectory, { width: CHART.width, height, marked, palette })).toString('base64');
  // `appendText` makes every space a non-breaking one, and the hover would not wrap.
  const escaped = (line: string) => line.replace(/[!-/:-@[-`{-~]/g, '\\$&').replaceAll(STRESS, '***');
  const image = `![Fan chart of ${trajectory.emotion}](data:image/svg+xml;base64,${svg} "${MEANING}")`;
  return new vscode.MarkdownString(`#### ${escaped(heading)} ${image}\n${body.map(escaped).join('  \n')}`);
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
