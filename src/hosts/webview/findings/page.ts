import type { Findings } from '../../../features/hierarchy/types';
import { intervalChart } from '../../../presentation/charts/interval-chart';
import { element, setText } from '../dom';
import { connect } from '../host';
import { LiveChart } from '../live-chart';
import { Methods } from '../methods';
import { Tables } from '../tables';
import { themePalette } from '../theme';
import type { FromFindingsView, ToFindingsView } from './messages';

/** Findings by persona: what they mean, a chart, and the same in figures. */
class FindingsPage {
  private readonly title = element('h1');
  private readonly caveat = element('p');
  private readonly lead = element('div', { class: 'lead' });
  private readonly chart = new LiveChart((palette) => this.drawn(palette)?.option, { onPick: () => undefined });
  private readonly tables = new Tables(() => undefined, {});
  private readonly methods: Methods;
  private findings?: Findings;

  constructor(root: HTMLElement, post: (message: FromFindingsView) => void) {
    this.methods = new Methods(post);
    root.classList.add('report');
    root.append(
      element('header', {}, this.title, this.methods.exporter),
      element('div', { class: 'notices' }, this.caveat),
      this.lead,
      element('section', {}, this.chart.root),
      this.tables.root,
      this.methods.root,
    );
  }

  receive({ findings }: ToFindingsView): void {
    const {
      title,
      lead: [caveat = '', ...lead],
      tables,
      methods,
    } = (this.findings = findings);
    setText(this.title, title);
    setText(this.caveat, caveat);
    this.lead.replaceChildren(...lead.map((paragraph) => element('p', {}, paragraph)));
    this.chart.root.style.height = `${this.drawn()?.height ?? 0}px`;
    this.chart.redraw();
    this.tables.show(tables);
    this.methods.show(methods);
  }

  private drawn(palette = themePalette()) {
    const picture = this.findings?.picture;
    return picture?.kind === 'intervals' ? intervalChart(picture.description, picture.rows, 0, palette) : undefined;
  }
}

connect(FindingsPage);
