/** An element. String children become text nodes, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, string>> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export function button(
  label: string,
  onClick: () => void,
  attributes: Readonly<Record<string, string>> = {},
): HTMLButtonElement {
  const made = element('button', { type: 'button', ...attributes }, label);
  made.addEventListener('click', onClick);
  return made;
}

/** An element whose children are made anew only when what they show has changed. The keyboard stays on the control with the same `data-key`. */
export class Region<Shown> {
  private shown?: string;

  constructor(
    readonly root: HTMLElement,
    private readonly childrenOf: (shown: Shown) => (Node | string)[],
  ) {}

  show(shown: Shown): void {
    const json = JSON.stringify(shown);
    if (json === this.shown) return;
    this.shown = json;
    const hadFocus = this.root.contains(document.activeElement);
    const key = document.activeElement?.getAttribute('data-key');
    this.root.replaceChildren(...this.childrenOf(shown));
    if (!hadFocus || this.root.contains(document.activeElement)) return;
    const controls = Array.from(this.root.querySelectorAll<HTMLElement>('[data-key]'));
    (controls.find(({ dataset }) => dataset.key === key) ?? controls.at(-1))?.focus({ preventScroll: true });
  }
}

/** Leaves the same text alone, so that a selection survives and a screen reader does not repeat it. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export function hasModifier({ altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return altKey || ctrlKey || metaKey;
}
