import { element, hasModifier } from './dom';

/** Page Up and Page Down move by this share of all the items. */
const PAGE_SHARE = 0.05;

/** Where a key leads from `index`, which is -1 before any item is chosen. The result may be out of range. */
function targetOf(key: string, index: number, count: number): number | undefined {
  const page = Math.ceil(count * PAGE_SHARE);
  return new Map([
    ['ArrowLeft', index - 1],
    ['ArrowDown', index - 1],
    ['ArrowRight', index + 1],
    ['ArrowUp', index + 1],
    ['PageDown', index - page],
    ['PageUp', index + page],
    ['Home', 0],
    ['End', count - 1],
    ['Enter', index],
  ]).get(key);
}

/** A place among words or sentences, moved by the keyboard, by a click or by the editor. To ARIA it is a slider. */
export class Stepper {
  readonly root: HTMLElement;
  private count = 0;
  private place: number | undefined;
  /** Moves sent to the editor that it has not echoed yet, oldest first. */
  private awaited: number[] = [];

  /** `keys` is a hint. `onMove` hears the user's moves; `focus` asks for the keyboard to go to the editor too. */
  constructor(
    label: string,
    keys: string,
    private readonly onMove: (index: number, focus: boolean) => void,
  ) {
    const aria = { 'aria-label': label, 'aria-description': keys, 'aria-valuemin': '1' };
    this.root = element(
      'div',
      { class: 'stepper', role: 'slider', tabindex: '0', ...aria },
      element('p', { class: 'keys' }, keys),
    );
    this.root.addEventListener('keydown', (event) => {
      if (hasModifier(event)) return;
      const target = targetOf(event.key, this.place ?? -1, this.count);
      if (target === undefined) return;
      event.preventDefault();
      this.moveTo(target, event.key === 'Enter');
    });
    window.addEventListener('blur', () => (this.awaited = []));
  }

  get index(): number | undefined {
    return this.place;
  }

  /** The user has moved on, and the editor has yet to catch up. */
  get isAhead(): boolean {
    return this.awaited.length > 0;
  }

  moveTo(target: number, focus = false): void {
    if (this.count === 0) return;
    const index = Math.min(this.count - 1, Math.max(0, target));
    if (index !== this.place) this.awaited.push(index);
    this.place = index;
    this.onMove(index, focus);
  }

  /** Takes the editor's place, unless it is the late echo of a key that has been pressed again since. */
  follow(index: number | undefined, count: number): void {
    const echoed = index === undefined || count !== this.count ? -1 : this.awaited.indexOf(index);
    this.awaited = echoed < 0 ? [] : this.awaited.slice(echoed + 1);
    this.count = count;
    if (this.awaited.length === 0) this.place = index;
  }

  /** What a screen reader says of the present place. */
  announce(text: string): void {
    this.root.setAttribute('aria-valuemax', String(Math.max(1, this.count)));
    this.root.setAttribute('aria-valuenow', String((this.place ?? 0) + 1));
    this.root.setAttribute('aria-valuetext', text);
    this.root.setAttribute('aria-disabled', String(this.count === 0));
  }
}
