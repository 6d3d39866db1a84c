import { button, element, setText } from './dom';

/** What every page of results has: a button to export them, and a paragraph to cite. */
export class Methods {
  private readonly paragraph = element('p', { class: 'caption' });
  readonly root: HTMLElement;
  readonly exporter: HTMLElement;

  constructor(post: (message: { kind: 'export' | 'copyMethods' }) => void) {
    const action = (label: string, kind: 'export' | 'copyMethods') =>
      button(label, () => post({ kind }), { class: 'quiet' });
    this.exporter = action('Export…', 'export');
    this.root = element(
      'section',
      {},
      element('header', {}, element('h2', {}, 'Methods'), action('Copy', 'copyMethods')),
      this.paragraph,
    );
  }

  show(methods: string): void {
    setText(this.paragraph, methods);
  }
}
