import { markOf, type Table, type TableCell } from '../../presentation/table';
import { button, element, Region, setText } from './dom';

/** In characters. A column with such a cell is given room. */
const LONG_TEXT = 50;

interface Shown {
  readonly root: HTMLElement;
  readonly note: HTMLElement;
  readonly body: Region<Table>;
}

/** The heat map and the lists, one at a time under a row of tabs, so that the chart stays near. */
export class Tables {
  private readonly tabs = new Region<{ tabs: readonly Pick<Table, 'id' | 'title'>[]; chosen: string }>(
    element('div', { class: 'tabs', role: 'tablist' }),
    ({ tabs, chosen }) => tabs.map(({ id, title }) => this.tab(id, title, id === chosen)),
  );
  private readonly panel = element('div', { role: 'tabpanel' });
  readonly root = element('section', {}, this.tabs.root, this.panel);
  private tables: readonly Table[] = [];
  private chosen?: string;
  private shown?: Shown & { id: string };

  /** `actions` has a control for some of the tables, by their ids. `name` tells two sets on one page apart. */
  constructor(
    private readonly goTo: (link: number, count?: number) => void,
    private readonly actions: Readonly<Record<string, HTMLElement>>,
    name = 'Tables',
  ) {
    this.root.ariaLabel = this.tabs.root.ariaLabel = name;
    this.panel.id = name.toLowerCase().replaceAll(' ', '-');
    this.tabs.root.addEventListener('keydown', ({ key }) => {
      const step = { ArrowRight: 1, ArrowLeft: -1 }[key];
      if (step === undefined) return;
      const at = this.tables.findIndex(({ id }) => id === this.shown?.id);
      this.choose(this.tables.at((at + step) % this.tables.length)?.id);
      this.tabs.root.querySelector<HTMLElement>('[aria-selected=true]')?.focus();
    });
  }

  show(tables: readonly Table[], wanted?: string): void {
    // A table that has just come to be first, such as a comparison, is what was asked for.
    if (tables[0]?.id !== this.tables[0]?.id) this.chosen = undefined;
    this.tables = tables;
    this.choose(wanted ?? this.chosen);
  }

  choose(wanted: string | undefined): void {
    const table = this.tables.find(({ id }) => id === wanted) ?? this.tables[0];
    if (!table) return;
    this.chosen = table.id;
    this.tabs.show({ tabs: this.tables.map(({ id, title }) => ({ id, title })), chosen: table.id });
    if (this.shown?.id !== table.id) {
      this.shown = { id: table.id, ...this.frame(table) };
      this.panel.setAttribute('aria-labelledby', `tab-${table.id}`);
      this.panel.replaceChildren(this.shown.root);
    }
    setText(this.shown.note, table.note);
    this.shown.body.show(table);
  }

  private tab(id: string, title: string, isChosen: boolean): HTMLElement {
    const state = { 'aria-selected': String(isChosen), tabindex: isChosen ? '0' : '-1' };
    return button(title, () => this.choose(id), {
      id: `tab-${id}`,
      role: 'tab',
      'aria-controls': this.panel.id,
      'data-key': id,
      ...state,
    });
  }

  private frame({ id, title }: Table): Shown {
    const note = element('p', { class: 'caption' });
    const scroller = element('div', { class: 'scroller', tabindex: '0', role: 'group', 'aria-label': title });
    const body = new Region<Table>(scroller, ({ columns, rows }) => {
      if (rows.length === 0) return ['None.'];
      const lines = rows.map((row, at) =>
        element('tr', {}, ...row.map((cell, column) => this.cell(cell, at, column === 0 ? 'row' : undefined))),
      );
      const head = element('tr', {}, ...columns.map((cell) => this.cell(cell, -1, 'col')));
      return [element('table', {}, element('thead', {}, head), element('tbody', {}, ...lines))];
    });
    return {
      root: element('div', {}, element('header', {}, note, ...[this.actions[id] ?? []].flat()), scroller),
      note,
      body,
    };
  }

  private cell(cell: TableCell, row: number, scope?: 'row' | 'col'): HTMLElement {
    const { text, link, linkCount, marked, shade = 0, isNumber, isIndented } = cell;
    const made = scope ? element('th', { scope }) : element('td');
    made.className = [
      isNumber && 'number',
      isIndented && 'indented',
      shade !== 0 && `shade${shade}`,
      text.length > LONG_TEXT && 'long',
    ]
      .filter(Boolean)
      .join(' ');
    if (link !== undefined)
      made.append(
        button(text || 'Untitled', () => this.goTo(link, linkCount), { class: 'link', 'data-key': String(row) }),
      );
    else if (marked)
      made.append(
        text.slice(0, marked.start),
        element('strong', {}, text.slice(marked.start, marked.end)),
        text.slice(marked.end),
      );
    else made.append(markOf(cell) + text);
    return made;
  }
}
