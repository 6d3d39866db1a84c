import { firstIndexWhere } from '../../../base';
import { fanChartOption } from '../../../features/hints/charts/fan-chart';
import type { SentenceView } from '../../../features/hints/types';
import { element, setText } from '../dom';
import { LiveChart } from '../live-chart';
import { stepReadout } from '../readouts';
import { Stepper } from '../stepper';
import type { FromChartView, ToChartView } from './messages';
import { SentenceQuote } from './sentence-quote';

export type Cursor = Extract<ToChartView, { kind: 'cursor' }>;

const NO_SENTENCE = 'Put the cursor in a sentence to see where it is heading.';
const KEYS = '← → words · Enter to edit';
/** In milliseconds. A sentence is unscored for a moment after each keystroke, and should not blink. */
const GRACE = 400;

/** The sentence at the cursor: its text, its fan chart and what they mean. */
export class SentenceSection {
  readonly root: HTMLElement;
  private readonly quote = new SentenceQuote((step) => this.stepper.moveTo(step));
  private readonly chart = new LiveChart(
    (palette, width) =>
      this.sentence && fanChartOption(this.sentence.trajectory, { palette, width, marked: this.stepper.index }),
    {
      onPick: (x) => this.stepper.moveTo(Math.round(x)),
    },
  );
  private readonly stepper = new Stepper('Word in the sentence', KEYS, (step, focus) => {
    const span = this.sentence?.words[step];
    if (span) this.post({ kind: 'reveal', version: this.version, span, focus });
    this.showPlace();
  });
  private readonly readout = element('p', { class: 'readout' });
  private readonly summary = element('ul', { class: 'summary' });
  private readonly notice = element('p', { class: 'empty', role: 'status' });
  private readonly rewrite = element('button', { type: 'button' }, 'Rewrite…');
  private sentence: SentenceView | undefined;
  private version = 0;
  private emptying: number | undefined;

  constructor(private readonly post: (message: FromChartView) => void) {
    this.stepper.root.prepend(this.chart.root);
    this.rewrite.addEventListener('click', () => post({ kind: 'rewrite' }));
    this.root = element(
      'section',
      { class: 'sentence', 'aria-labelledby': 'sentence-heading' },
      element('header', {}, element('h2', { id: 'sentence-heading' }, 'Sentence'), this.rewrite),
      element('div', { class: 'content' }, this.quote.root, this.stepper.root, this.readout, this.summary),
      this.notice,
    );
    window.addEventListener('resize', () => this.summary.style.removeProperty('min-height'));
    this.clear();
  }

  showCursor({ version, offset, sentence, notice }: Cursor): void {
    window.clearTimeout(this.emptying);
    if (!sentence) {
      this.emptying = window.setTimeout(() => this.clear(notice), this.sentence ? GRACE : 0);
      return;
    }
    const step = Math.max(0, firstIndexWhere(sentence.words, ({ start }) => start > offset) - 1);
    this.version = version;
    this.stepper.follow(step, sentence.words.length);
    this.show(sentence, '');
  }

  clear(notice = NO_SENTENCE): void {
    window.clearTimeout(this.emptying);
    this.stepper.follow(undefined, 0);
    this.show(undefined, notice);
  }

  private show(sentence: SentenceView | undefined, notice: string): void {
    const lines = sentence?.summary ?? [];
    if (lines.join('\n') !== this.sentence?.summary.join('\n')) {
      // The list grows but does not shrink, or the arc below it would bob as lines come and go.
      const { height } = this.summary.getBoundingClientRect();
      if (height > 0) this.summary.style.minHeight = `${height}px`;
      this.summary.replaceChildren(...lines.map((line) => element('li', {}, line)));
    }
    this.sentence = sentence;
    this.root.classList.toggle('vacant', !sentence);
    this.rewrite.disabled = !sentence;
    setText(this.notice, notice);
    this.showPlace();
  }

  private showPlace(): void {
    const readout = this.sentence ? stepReadout(this.sentence.trajectory, this.stepper.index) : '';
    setText(this.readout, readout);
    this.stepper.announce(readout);
    this.quote.show(this.sentence, this.stepper.index);
    this.chart.redraw();
  }
}
