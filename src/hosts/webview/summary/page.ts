import { highest } from '../../../base';
import type { Emotion } from '../../../emotion';
import { findingChart, summaryCharts, type SummaryChart } from '../../../features/tables/charts/summary-chart';
import {
  partsOf,
  titleOfSummary,
  type Finding,
  type Part,
  type PartRequest,
  type Selection,
  type SummaryReport,
} from '../../../features/tables/types';
import type { Table } from '../../../presentation/table';
import { button, element, Region, setText } from '../dom';
import { EmotionPicker } from '../emotion-picker';
import { connect } from '../host';
import { LiveChart, type Spot } from '../live-chart';
import { Methods } from '../methods';
import { Tables } from '../tables';
import { themePalette } from '../theme';
import { groupingControls } from './grouping-controls';
import type { FromSummaryView, ToSummaryView } from './messages';
import { ThemesSection } from './themes-section';

function partNear(chart?: SummaryChart, spot?: Spot): Part | undefined {
  return highest(chart?.points ?? [], 1, ({ x, y }) => -(spot?.distanceTo(x, y) ?? 0))[0]?.part;
}

/** A table's results: its findings, its charts for one emotion, the same in figures, and the rows behind them. */
class SummaryPage {
  private readonly title = element('h1');
  private readonly notices = element('div', { class: 'notices' });
  private readonly stale = element(
    'div',
    { class: 'notices stale', role: 'status', hidden: '' },
    element(
      'p',
      {},
      'The table has changed since it was read, so these figures and rows are stale. ',
      button('Read it again', () => this.post({ kind: 'refresh' }), { class: 'link' }),
    ),
  );
  private readonly findings = new Region<readonly Finding[]>(
    element('ul', { class: 'findings', 'aria-label': 'Findings' }),
    (findings) => findings.map((finding, at) => element('li', {}, finding.text, ...this.linkTo(finding, at))),
  );
  private readonly findingChart = new LiveChart(
    (palette) => this.report && findingChart(this.report, palette)?.option,
    { onPick: (_, spot) => this.pickFromFinding(spot) },
    ['series'],
  );
  private readonly controls = groupingControls((grouping) => this.post({ kind: 'regroup', grouping }));
  private readonly themes = new ThemesSection((message) => this.post(message));
  private readonly methods: Methods;
  private readonly detail = element('section', {
    class: 'row-detail',
    hidden: '',
    tabindex: '0',
    'aria-label': 'The chosen row',
  });
  private readonly picker = new EmotionPicker((emotion) => {
    this.emotion = emotion;
    this.post({ kind: 'choose', emotion });
    if (this.listed) this.post({ kind: 'list', ...this.listed, emotion });
    this.show();
  });
  private readonly charts = [0, 1].map(
    (index) =>
      new LiveChart(
        (palette) => this.chartsIn(palette)[index]?.option,
        {
          onPick: (_, spot) => this.list(partNear(this.chartsIn()[index], spot)),
        },
        ['series'],
      ),
  );
  /** A link in the figures leads to a part's rows, by its index below 0, and any other to one row. */
  private readonly tables = new Tables((link) => {
    if (link < 0) this.list(this.report && partsOf(this.report.summary)[~link]);
    else this.post({ kind: 'reveal', row: link });
  }, {});
  private report?: SummaryReport;
  private reports = 0;
  private rows?: Table;
  /** What `rows` are of. */
  private listed?: Selection;
  /** They are brought into view when they are asked for, and not when they only follow the emotion. */
  private isListAwaited = false;
  private emotion: Emotion = 'valence';

  constructor(
    root: HTMLElement,
    private readonly post: (message: FromSummaryView) => void,
  ) {
    this.methods = new Methods(post);
    root.classList.add('report');
    root.append(
      element('header', {}, this.title, element('div', { class: 'actions' }, this.picker.root, this.methods.exporter)),
      this.stale,
      this.controls.root,
      this.findings.root,
      this.findingChart.root,
      this.notices,
      this.themes.root,
      element(
        'section',
        {},
        ...this.charts.map((chart) => chart.root),
        element('p', { class: 'caption' }, 'Click a point, or a name in the tables, for its rows.'),
      ),
      this.tables.root,
      this.methods.root,
      this.detail,
    );
  }

  receive(message: ToSummaryView): void {
    if (message.kind === 'report') {
      const { summary, methods, notices } = (this.report = message.report);
      const { emotions } = summary.settings;
      this.emotion = message.emotion ?? emotions[0] ?? 'valence';
      this.rows = this.listed = undefined;
      setText(this.title, titleOfSummary(summary.settings));
      this.findings.show(summary.findings);
      this.findingChart.root.style.height = `${findingChart(this.report, themePalette())?.height ?? 0}px`;
      this.findingChart.redraw();
      this.controls.show({ columns: message.columns, grouping: summary.settings, turn: ++this.reports });
      this.themes.show(message.report, message.canUndo ?? false);
      this.methods.show(methods);
      this.notices.replaceChildren(...notices.map((notice) => element('p', {}, notice)));
      this.picker.show(
        emotions.map((emotion) => ({ emotion, weak: false })),
        this.emotion,
      );
      this.show();
    } else if (message.kind === 'remarks') {
      this.themes.showRemarks(message.list);
    } else if (message.kind === 'stale') {
      this.stale.hidden = !message.isStale;
    } else if (message.kind === 'notice') {
      this.notices.replaceChildren(element('p', { role: 'status' }, message.text));
    } else if (message.kind === 'rows') {
      this.rows = message.table;
      this.show(this.isListAwaited ? message.table.id : undefined);
      if (this.isListAwaited) this.tables.root.scrollIntoView({ block: 'nearest' });
      this.isListAwaited = false;
    } else {
      const cells = message.cells.flatMap(([name, value]) => [element('dt', {}, name), element('dd', {}, value)]);
      this.detail.replaceChildren(element('h2', {}, `Row ${message.row}`), element('dl', { class: 'cells' }, ...cells));
      this.detail.hidden = false;
    }
  }

  private chartsIn(palette = themePalette()) {
    return this.report ? summaryCharts(this.report.summary, this.emotion, palette) : [];
  }

  private show(tab?: string): void {
    const drawn = this.chartsIn();
    this.charts.forEach((chart, index) => {
      chart.root.style.height = `${drawn[index]?.height ?? 0}px`;
      chart.redraw();
    });
    // A tab keeps its id from one emotion to the next, so that it stays open.
    const tables = (this.report?.tables ?? [])
      .filter(({ emotion = this.emotion }) => emotion === this.emotion)
      .map((table) => (table.emotion ? { ...table, id: table.id.replace(this.emotion, 'emotion') } : table));
    this.tables.show([...tables, ...(this.rows ? [this.rows] : [])], tab);
  }

  private pickFromFinding(spot?: Spot): void {
    const part = partNear(this.report && findingChart(this.report, themePalette()), spot);
    const { theme = '', measure } = this.report?.summary.findings[0] ?? {};
    if (!part || (measure !== 'complaints' && measure !== 'praise')) return;
    this.themes.list({ column: part.column, group: part.group, period: part.period, theme, measure });
  }

  private linkTo({ measure, theme = '', emotion = 'valence', ...finding }: Finding, at: number): (Node | string)[] {
    const attributes = { class: 'link', 'data-key': String(at), 'aria-label': `Rows: ${finding.text}` };
    const { column, by, group, period, lastPeriod } = finding;
    const list = () =>
      measure === 'complaints' || measure === 'praise'
        ? this.themes.list({ column, by, group, period, lastPeriod, theme, measure })
        : this.list(finding, { measure, emotion });
    return measure ? [' ', button('Rows', list, attributes)] : [];
  }

  private list(selection: Selection | undefined, counted: Partial<PartRequest> = {}): void {
    if (!selection) return;
    const { column, by, group, period, lastPeriod } = selection;
    this.listed = { column, by, group, period, lastPeriod };
    this.isListAwaited = true;
    this.post({ kind: 'list', emotion: this.emotion, ...this.listed, ...counted });
  }
}

connect(SummaryPage);
