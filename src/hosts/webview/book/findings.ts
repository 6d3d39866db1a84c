import { describeFindings, type BookReport, type ListedFinding, type SentenceRun } from '../../../features/book/types';
import { button, element, Region, setText } from '../dom';
import type { FromBookView } from './messages';

/** The findings at the top of the page, and under a fold those that were dismissed. */
export class Findings {
  private readonly note = element('p', { class: 'caption', role: 'status' });
  private readonly standing = this.list('ol', 'dismiss', 'Dismiss');
  private readonly dismissed = this.list('ul', 'restore', 'Bring back');
  private readonly count = element('summary');
  private readonly fold = element('details', {}, this.count, this.dismissed.root);
  private readonly heading = element('h2', { id: 'findings-heading', tabindex: '-1' }, 'Findings');
  readonly root = element(
    'section',
    { class: 'book-findings', 'aria-labelledby': 'findings-heading' },
    this.heading,
    this.note,
    this.standing.root,
    this.fold,
  );

  constructor(
    private readonly goTo: (passage: SentenceRun) => void,
    private readonly post: (message: FromBookView) => void,
  ) {}

  show(report: BookReport): void {
    const { findings, dismissed, waiting } = report;
    // They are gone for a moment after each edit, and the chart should not jump.
    this.root.style.minHeight = waiting > 0 ? `${this.root.offsetHeight}px` : '';
    const hadFocus = this.root.contains(document.activeElement);
    setText(this.note, describeFindings(report));
    this.standing.show(findings);
    this.dismissed.show(dismissed);
    setText(this.count, `Dismissed (${dismissed.length})`);
    this.fold.hidden = dismissed.length === 0;
    if (hadFocus && !this.root.contains(document.activeElement)) this.heading.focus({ preventScroll: true });
  }

  private list(tag: 'ol' | 'ul', kind: 'dismiss' | 'restore', label: string): Region<readonly ListedFinding[]> {
    return new Region(element(tag), (findings) =>
      findings.map(({ text, scene, lines, first, count, range, dismissals }, at) => {
        const id = `${kind}-${at}`;
        const link = button(`${scene} · ${lines}`, () => this.goTo({ first, count }), {
          class: 'link',
          'data-key': `go-${at}`,
        });
        const action = button(label, () => this.post({ kind, file: range.file, dismissals }), {
          class: 'link aside',
          'data-key': id,
          'aria-describedby': id,
        });
        return element('li', {}, element('span', { id }, text), ' ', link, ' ', action);
      }),
    );
  }
}
