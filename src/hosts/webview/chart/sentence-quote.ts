import type { SentenceView } from '../../../features/hints/types';
import { element } from '../dom';

/** A sentence's text in a box of fixed height, with one word marked and kept in view. */
export class SentenceQuote {
  readonly root = element('blockquote', { class: 'quote', dir: 'auto' });
  private shown: string | undefined;
  /** By step. */
  private words: HTMLElement[] = [];

  constructor(onPick: (step: number) => void) {
    this.root.addEventListener('click', ({ target }) => {
      const step = this.words.findIndex((word) => word === target);
      if (step >= 0) onPick(step);
    });
  }

  show(sentence: SentenceView | undefined, marked: number | undefined): void {
    if (sentence?.text !== this.shown) this.write(sentence);
    this.words.forEach((word, step) => word.classList.toggle('marked', step === marked));
    const word = this.words[marked ?? -1];
    if (!word) return;
    // Not scrollIntoView, which would scroll the whole panel too.
    const lowest = word.offsetTop + word.offsetHeight - this.root.clientHeight;
    this.root.scrollTop = Math.min(word.offsetTop, Math.max(lowest, this.root.scrollTop));
  }

  private write(sentence: SentenceView | undefined): void {
    const text = sentence?.text ?? '';
    const pieces = document.createDocumentFragment();
    let done = 0;
    // The words' spans point into the document, which has markup that the text lacks.
    this.words = (sentence?.trajectory.steps ?? []).map(({ word }) => {
      const span = element('span', {}, word);
      const start = text.indexOf(word, done);
      if (start >= 0) {
        pieces.append(text.slice(done, start), span);
        done = start + word.length;
      }
      return span;
    });
    this.root.replaceChildren(pieces, text.slice(done));
    this.shown = sentence?.text;
  }
}
