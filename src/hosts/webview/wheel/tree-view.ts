import { counted, sumOf } from '../../../base';
import { aboutWord } from '../../../emotion';
import { wheelSvg } from '../../../features/hierarchy/charts/wheel';
import { nodesOf, type Branch, type TreeNode } from '../../../features/hierarchy/tree';
import { element, hasModifier, setText } from '../dom';
import { themePalette } from '../theme';

export interface ShownTree {
  readonly title: string;
  readonly edges: readonly Branch[];
  readonly counts: Readonly<Record<string, number>>;
  readonly isOutline: boolean;
  readonly chosen?: string;
}

/** One tree, as a wheel or as an outline. Either has the keys of a tree: the arrows, Home, End, and a first letter. */
export class TreeView {
  private readonly title = element('h2');
  private readonly body = element('div', { class: 'tree', role: 'tree' });
  readonly root = element('section', {}, this.title, this.body);
  private nodes: TreeNode[] = [];
  private drawn?: string;

  constructor(choose: (node: TreeNode) => void) {
    const placeOf = ({ target }: Event) => this.items().findIndex((item) => item.contains(target as Node));
    const go = (to: number) => {
      const node = this.nodes[to];
      this.items()[to]?.focus();
      if (node) choose(node);
    };
    this.body.addEventListener('click', (event) => go(placeOf(event)));
    this.body.addEventListener('keydown', (event) => {
      const to = hasModifier(event) ? undefined : this.placeAfter(event.key, placeOf(event));
      if (to === undefined) return;
      event.preventDefault();
      go(to);
    });
  }

  show({ chosen, ...shown }: ShownTree): void {
    const drawn = JSON.stringify([shown, themePalette()]);
    if (drawn !== this.drawn) this.draw(shown);
    this.drawn = drawn;
    const at = this.nodes.findIndex(({ word }) => word === chosen);
    this.items().forEach((item, index) => {
      item.setAttribute('aria-selected', String(index === at));
      item.setAttribute('tabindex', index === Math.max(0, at) ? '0' : '-1');
    });
  }

  private items(): (HTMLElement | SVGElement)[] {
    return Array.from(this.body.querySelectorAll<HTMLElement | SVGElement>('[data-word]'));
  }

  private draw({ title, edges, counts, isOutline }: ShownTree): void {
    const focused = this.items().find((item) => item === document.activeElement)?.dataset.word;
    this.nodes = nodesOf(edges);
    setText(this.title, title);
    this.body.setAttribute('aria-label', title);
    this.body.hidden = edges.length === 0;
    const labels = this.nodes.map(({ word, words }) => {
      const [{ family }, count] = [aboutWord(word), sumOf(words, (each) => counts[each] ?? 0)];
      return `${word} (${family})${count > 0 ? `: ${counted(count, 'sentence')}` : ''}`;
    });
    if (isOutline)
      this.body.replaceChildren(
        ...this.nodes.map(({ word, depth }, at) => {
          const line = element('div', { 'data-word': word }, labels[at] ?? '');
          line.style.marginLeft = `${1.5 * depth}em`;
          return line;
        }),
      );
    else {
      const { documentElement: wheel } = new DOMParser().parseFromString(
        wheelSvg(edges, themePalette(), counts),
        'image/svg+xml',
      );
      wheel.setAttribute('role', 'none');
      this.body.replaceChildren(wheel);
    }
    this.items().forEach((item, at) => {
      const state = {
        role: 'treeitem',
        tabindex: '-1',
        'aria-level': String((this.nodes[at]?.depth ?? 0) + 1),
        'aria-label': labels[at] ?? '',
      };
      for (const [name, value] of Object.entries(state)) item.setAttribute(name, value);
      if (item.dataset.word === focused) item.focus({ preventScroll: true });
    });
  }

  private placeAfter(key: string, at: number): number | undefined {
    const { nodes } = this;
    const node = nodes[at];
    if (/^[a-z]$/.test(key)) {
      const starting = [...nodes.keys()].filter((index) => nodes[index]?.word.startsWith(key));
      return starting.find((index) => index > at) ?? starting[0];
    }
    const places: Record<string, number | undefined> = {
      ArrowDown: (at + 1) % nodes.length,
      ArrowUp: (at + nodes.length - 1) % nodes.length,
      ArrowLeft: nodes.findIndex(({ word }) => word === (node?.edge?.parent ?? node?.word)),
      ArrowRight: node?.words.length === 1 ? at : at + 1,
      Home: 0,
      End: nodes.length - 1,
      Enter: at,
      ' ': at,
    };
    return places[key];
  }
}
