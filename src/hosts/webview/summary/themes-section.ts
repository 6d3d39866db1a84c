import { highest } from '../../../base';
import { formatScore } from '../../../emotion';
import { themeChart } from '../../../features/tables/themes/chart';
import { themeTables, wholesOf } from '../../../features/tables/themes/tables';
import {
  nameOfPart,
  NO_THEME,
  themesIn,
  type ListedRemark,
  type RemarkList,
  type RemarkRequest,
  type SummaryReport,
} from '../../../features/tables/types';
import { button, element, Region } from '../dom';
import { LiveChart, type Spot } from '../live-chart';
import { Tables } from '../tables';
import { themePalette } from '../theme';
import type { FromSummaryView, ThemesAction } from './messages';

const EDITS = { rename: 'Rename…', merge: 'Merge…', split: 'Split…', drop: 'Drop' } as const;

/** Of several columns of answers, the one with the commonest complaint. */
function openingPartOf({ themes }: SummaryReport): number {
  const shares = wholesOf(themes?.parts ?? []).map((part) =>
    Math.max(0, ...part.themes.map(({ name, complaints }) => (name === NO_THEME ? 0 : complaints.value))),
  );
  return Math.max(0, shares.indexOf(Math.max(...shares)));
}

/** What the answers are about: the chart and tables of themes, the rows behind them, and the ways to change them. */
export class ThemesSection {
  private readonly actions = new Region<{ parts?: string[]; part: number; canUndo: boolean }>(
    element('div', { class: 'actions' }),
    ({ parts, part, canUndo }) => [
      ...(parts && parts.length > 1 ? [this.partPicker(parts, part)] : []),
      ...(canUndo ? [this.action('Undo', 'undo')] : []),
      parts ? this.action('Find again', 'find') : this.action('Find themes', 'find', ''),
      this.action('Load codebook…', 'load'),
      ...(parts ? [this.action('Save codebook…', 'save')] : []),
    ],
  );
  private readonly caption = element('p', { class: 'caption' });
  private readonly chart = new LiveChart(
    (palette) => this.chartIn(palette)?.option,
    { onPick: (x, spot) => this.pick(x, spot) },
    ['series'],
  );
  private readonly tables = new Tables((link) => this.list(this.targets[link]), {}, 'Tables of themes');
  private readonly remarks = new Region<{ list: RemarkList; description: string; canMerge: boolean }>(
    element('section', { class: 'remarks', hidden: '', tabindex: '-1', 'aria-label': 'The chosen theme' }),
    ({ list, description, canMerge }) => [
      element('header', {}, element('h3', {}, list.theme), this.editsOf(list.theme, canMerge)),
      element('p', { class: 'caption' }, [description && `Description: ${description}.`, list.note].join(' ')),
      element('ul', {}, ...list.remarks.map((remark) => this.itemOf(remark, list.theme))),
    ],
  );
  readonly root = element(
    'section',
    { class: 'themes', hidden: '', 'aria-label': 'Themes' },
    element('header', {}, element('h2', {}, 'Themes'), this.actions.root),
    this.chart.root,
    this.caption,
    this.tables.root,
    this.remarks.root,
  );
  private report?: SummaryReport;
  private canUndo = false;
  private part = 0;
  private targets: readonly RemarkRequest[] = [];
  /** What the listed rows are of, and whether they are still to be brought into view. */
  private listed?: { request: RemarkRequest; isAwaited: boolean };

  constructor(private readonly post: (message: FromSummaryView) => void) {}

  /** After an edit the same part stays, and the same theme's rows if it is still there. */
  show(report: SummaryReport, canUndo: boolean): void {
    const isRegrouped = JSON.stringify(report.summary.settings) !== JSON.stringify(this.report?.summary.settings);
    if (isRegrouped || !report.themes || !this.report?.themes) this.part = openingPartOf(report);
    [this.report, this.canUndo] = [report, canUndo];
    const request = this.listed?.request;
    const stays = !isRegrouped && report.themes?.parts[0]?.themes.some(({ name }) => name === request?.theme);
    this.listed = request && stays ? { request, isAwaited: false } : undefined;
    if (this.listed) this.post({ kind: 'remarks', ...this.listed.request });
    else this.remarks.root.hidden = true;
    this.draw();
  }

  list(request: RemarkRequest | undefined): void {
    if (!request) return;
    this.listed = { request, isAwaited: true };
    this.post({ kind: 'remarks', ...request });
  }

  showRemarks(list: RemarkList): void {
    if (list.theme !== this.listed?.request.theme) return;
    const codebook = this.report?.themes?.choice?.codebook ?? [];
    const descriptions = codebook.flatMap(({ theme, description }) => (theme === list.theme && description) || []);
    this.remarks.show({
      list,
      description: descriptions.join('; ').replace(/\.$/, ''),
      canMerge: themesIn(codebook).length > 1,
    });
    this.remarks.root.hidden = false;
    if (!this.listed.isAwaited) return;
    this.remarks.root.scrollIntoView({ block: 'nearest' });
    this.remarks.root.focus({ preventScroll: true });
  }

  private draw(): void {
    const { report, part, canUndo } = this;
    const themes = report?.themes;
    const { tables, targets } = themes ? themeTables(report.summary, themes, { part }) : { tables: [], targets: [] };
    this.root.hidden = false;
    this.targets = targets;
    this.actions.show({ parts: themes?.parts.map(nameOfPart), part, canUndo });
    this.caption.textContent = !themes
      ? 'See what the answers are about, and how many complain of each thing or praise it.'
      : themesIn(themes.choice?.codebook ?? []).length === 0
        ? 'There are no themes. Load a codebook, or move a row to a new theme.'
        : 'Click a bar, or a name or figure in the table, to read its rows and to edit the theme.';
    this.chart.root.style.height = `${this.chartIn()?.height ?? 0}px`;
    this.chart.redraw();
    this.tables.root.hidden = tables.length === 0;
    this.tables.show(tables);
  }

  private chartIn(palette = themePalette()) {
    const part = this.report?.themes?.parts[this.part];
    return part && themeChart(part, palette);
  }

  private pick(x: number, spot?: Spot): void {
    const [nearest] = highest([...(this.chartIn()?.names ?? []).entries()], 1, ([y]) => -(spot?.distanceTo(x, y) ?? 0));
    const { column, group, period } = this.report?.themes?.parts[this.part] ?? {};
    this.list(nearest && { column, group, period, theme: nearest[1], measure: x < 0 ? 'complaints' : 'praise' });
  }

  private partPicker(parts: readonly string[], part: number): HTMLElement {
    const attributes = { 'data-key': 'part', 'aria-label': 'Themes of' };
    const select = element('select', attributes, ...parts.map((name) => element('option', {}, name)));
    select.selectedIndex = part;
    select.addEventListener('change', () => {
      this.part = select.selectedIndex;
      this.draw();
    });
    return select;
  }

  private action(label: string, action: ThemesAction, style = 'quiet'): HTMLElement {
    return button(label, () => this.post({ kind: 'themes', action }), { class: style, 'data-key': action });
  }

  private editsOf(theme: string, canMerge: boolean): HTMLElement {
    const actions = theme === NO_THEME ? [] : (Object.keys(EDITS) as (keyof typeof EDITS)[]);
    const buttons = actions
      .filter((action) => canMerge || action !== 'merge')
      .map((action) =>
        button(EDITS[action], () => this.post({ kind: 'edit', action, theme }), { class: 'quiet', 'data-key': action }),
      );
    return element('div', { class: 'actions' }, ...buttons);
  }

  /** The remark is marked in its answer, unless that was cut short or had markup. */
  private itemOf({ row, valence, quotation, answer }: ListedRemark, theme: string): HTMLElement {
    const start = answer.indexOf(quotation);
    const [before, after] = start < 0 ? ['', ''] : [answer.slice(0, start), answer.slice(start + quotation.length)];
    const move = () => this.post({ kind: 'edit', action: 'move', theme, quotation });
    return element(
      'li',
      {},
      button(`Row ${row}`, () => this.post({ kind: 'reveal', row }), { class: 'link', 'data-key': `row ${row}` }),
      element('span', { class: 'number' }, formatScore('valence', valence)),
      element('span', { class: 'answer' }, before, element('strong', {}, quotation), after),
      button('Move…', move, {
        class: 'link',
        'data-key': `move ${row}`,
        'aria-label': `Move row ${row} to another theme`,
      }),
    );
  }
}
