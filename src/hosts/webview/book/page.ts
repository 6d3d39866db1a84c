import { METHOD, type BookReport } from '../../../features/book/types';
import { button, element, Region, setText } from '../dom';
import { connect } from '../host';
import { ReadingProgress } from '../readouts';
import { Tables } from '../tables';
import { BookArc } from './arc';
import { Controls } from './controls';
import { Findings } from './findings';
import type { BookAction, FromBookView, ToBookView } from './messages';

/** The book's whole page. It keeps nothing that the extension's messages cannot rebuild, apart from the zoom. */
class BookPage {
  private readonly title = element('h1', {}, 'Book');
  private readonly summary = element('p', { class: 'caption' }, 'Opening…');
  private readonly problem = element('p', { class: 'problem', role: 'alert' });
  private readonly notices = new Region<readonly string[]>(element('div', { class: 'notices' }), (lines) =>
    lines.map((line) => element('p', {}, line)),
  );
  private readonly progress = new ReadingProgress();
  private readonly content = element('div', { hidden: '' });
  private readonly actions: Region<{ revision?: string }>;
  private readonly findings: Findings;
  private readonly controls: Controls;
  private readonly arc: BookArc;
  private readonly tables: Tables;

  constructor(root: HTMLElement, post: (message: FromBookView) => void) {
    const action = (label: string, kind: BookAction) =>
      button(label, () => post({ kind }), { class: 'quiet', 'data-key': kind });
    this.actions = new Region(element('div', { class: 'actions' }), ({ revision }) => [
      ...(revision === undefined ? [] : [action(`Stop comparing with ${revision}`, 'stopComparing')]),
      action('Compare…', 'compare'),
      action('Export…', 'export'),
    ]);
    this.controls = new Controls((view) => post({ kind: 'view', view }));
    this.arc = new BookArc(this.controls.root, post);
    this.findings = new Findings(({ first, count }) => this.arc.goTo(first, count), post);
    this.tables = new Tables((sentence, count) => this.arc.goTo(sentence, count), {
      voices: action('Correct a name…', 'correctNames'),
    });
    this.content.append(this.findings.root, this.arc.root, this.tables.root, element('p', { class: 'note' }, METHOD));
    root.classList.add('report');
    root.append(
      element('header', {}, this.title, this.actions.root),
      element('div', { class: 'status' }, this.summary, this.progress.root),
      this.problem,
      this.notices.root,
      this.content,
    );
  }

  receive(message: ToBookView): void {
    switch (message.kind) {
      case 'state':
        this.actions.show({ revision: message.state.revision });
        this.controls.showState(message.state.view, message.choices);
        break;
      case 'report':
        this.showReport(message.report);
        break;
      case 'problem':
        setText(this.problem, message.cause ?? '');
        if (message.cause === undefined) break;
        this.progress.show(0, 0);
        if (this.content.hidden) setText(this.summary, '');
        break;
      case 'sentence':
        this.arc.showSentence(message.index, message.row);
        break;
    }
  }

  private showReport(report: BookReport): void {
    setText(this.title, report.title);
    setText(this.summary, report.count > 0 ? report.summary : 'There is no prose here yet.');
    this.notices.show(report.notices);
    this.progress.show(report.waiting, report.count);
    this.content.hidden = report.count === 0;
    this.findings.show(report);
    this.controls.showReport(report);
    this.arc.showReport(report);
    this.tables.show(report.tables);
  }
}

connect(BookPage);
