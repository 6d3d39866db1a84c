import { highest } from '../../../base';
import type { Emotion } from '../../../emotion';
import { summaryCharts } from '../../../features/tables/charts/summary-chart';
import { partsOf, type Part, type SummaryReport } from '../../../features/tables/types';
import type { Table } from '../../../presentation/table';
import { element, setText } from '../dom';
import { EmotionPicker } from '../emotion-picker';
import { connect } from '../host';
import { LiveChart, type Spot } from '../live-chart';
import { Methods } from '../methods';
import { Tables } from '../tables';
import { themePalette } from '../theme';
import type { FromSummaryView, ToSummaryView } from './messages';

/** A table's results: its charts for one emotion, the same in figures, and the rows behind them. */
class SummaryPage {
  private readonly title = element('h1');
  private readonly notices = element('div', { class: 'notices' });
  private readonly methods: Methods;
  private readonly detail = element('section', {
    class: 'row-detail',
    hidden: '',
    tabindex: '0',
    'aria-label': 'The chosen row',
  });
  private readonly picker = new EmotionPicker((emotion) => {
    this.emotion = emotion;
    this.show();
  });
  private readonly charts = [0, 1].map(
    (index) =>
      new LiveChart(
        (palette) => this.chartsIn(palette)[index]?.option,
        {
          onPick: (_, spot) => this.pick(index, spot),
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
  private rows?: Table;
  private emotion: Emotion = 'valence';

  constructor(
    root: HTMLElement,
    private readonly post: (message: FromSummaryView) => void,
  ) {
    this.methods = new Methods(post);
    root.classList.add('report');
    root.append(
      element('header', {}, this.title, element('div', { class: 'actions' }, this.picker.root, this.methods.exporter)),
      this.notices,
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
      const { column, table, emotions } = summary.settings;
      this.emotion = emotions[0] ?? 'valence';
      setText(this.title, `“${column}” in ${table}`);
      this.methods.show(methods);
      this.notices.replaceChildren(...notices.map((notice) => element('p', {}, notice)));
      this.picker.show(
        emotions.map((emotion) => ({ emotion, weak: false })),
        this.emotion,
      );
      this.show();
    } else if (message.kind === 'notice') {
      this.notices.replaceChildren(element('p', { role: 'status' }, message.text));
    } else if (message.kind === 'rows') {
      this.rows = message.table;
      this.show(message.table.id);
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
    const tables =
      this.report?.tables.filter(
        ({ id }) => id === this.emotion || !this.report?.summary.settings.emotions.includes(id),
      ) ?? [];
    this.tables.show([...tables, ...(this.rows ? [this.rows] : [])], tab);
  }

  private pick(chart: number, spot?: Spot): void {
    const points = this.chartsIn()[chart]?.points ?? [];
    this.list(highest(points, 1, ({ x, y }) => -(spot?.distanceTo(x, y) ?? 0))[0]?.part);
  }

  private list(part: Part | undefined): void {
    if (part) this.post({ kind: 'list', emotion: this.emotion, group: part.group, period: part.period });
  }
}

connect(SummaryPage);
