import { button, element, hasModifier } from '../dom';

export interface Choice {
  readonly label: string;
  readonly choose: () => void;
}

/** A button that opens a menu. A `select` would not do: it takes an arrow key or a letter for a choice. */
export function menuButton(
  label: string,
  choices: readonly Choice[],
  attributes: Readonly<Record<string, string> & { 'data-key': string }>,
): HTMLElement {
  let opened: AbortController | undefined;
  const close = () => opened?.abort();
  const open = () => {
    const { signal } = (opened = new AbortController());
    const leave = () => {
      opener.focus({ preventScroll: true });
      close();
    };
    // With the opener's key, so that the keyboard goes back to it if the page is drawn anew.
    const traits = { role: 'menuitem', tabindex: '-1', 'data-key': attributes['data-key'] };
    const items = choices.map(({ label: text, choose }) => {
      const act = () => {
        leave();
        choose();
      };
      return button(text, act, traits);
    });
    const menu = element('div', { role: 'menu', class: 'menu', 'aria-label': 'Corrections' }, ...items);
    menu.addEventListener('keydown', (event) => {
      const at = items.findIndex((item) => item === document.activeElement);
      const to = { ArrowDown: (at + 1) % items.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
      if (event.key === 'Escape' || event.key === 'Tab') leave();
      if (event.key === 'Enter' && event.repeat) event.preventDefault();
      if (to === undefined || hasModifier(event)) return;
      event.preventDefault();
      items.at(to)?.focus({ preventScroll: true });
    });
    const closeOutside = ({ relatedTarget }: FocusEvent) => {
      if (!(relatedTarget instanceof Node && root.contains(relatedTarget))) close();
    };
    const follow = () => place(menu, opener.getBoundingClientRect());
    root.addEventListener('focusout', closeOutside, { signal });
    for (const type of ['scroll', 'resize']) window.addEventListener(type, follow, { signal, capture: true });
    signal.addEventListener('abort', () => {
      opened = undefined;
      opener.setAttribute('aria-expanded', 'false');
      // A page that is being drawn anew is in the middle of removing it.
      queueMicrotask(() => menu.remove());
    });
    opener.setAttribute('aria-expanded', 'true');
    root.append(menu);
    follow();
    items[0]?.focus({ preventScroll: true });
  };
  const state = { ...attributes, 'aria-haspopup': 'menu', 'aria-expanded': 'false' };
  const opener = button(label, () => (opened ? close() : open()), state);
  opener.addEventListener('keydown', (event) => {
    if (opened || (event.key !== 'ArrowDown' && event.key !== 'ArrowUp')) return;
    event.preventDefault();
    open();
  });
  const root = element('div', {}, opener);
  return root;
}

/** Under its button, or above it where the window ends. */
function place(menu: HTMLElement, { left, top, bottom }: DOMRect): void {
  // Unlike `clientWidth`, this leaves out the gutter that is kept for a scroll bar.
  const { offsetWidth: width, clientHeight } = document.documentElement;
  menu.style.left = `${Math.max(0, Math.min(left, width - menu.offsetWidth))}px`;
  menu.style.top = `${bottom + menu.offsetHeight > clientHeight ? Math.max(0, top - menu.offsetHeight) : bottom}px`;
}
