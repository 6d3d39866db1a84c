import { sumOf } from '../../../base';
import { aboutWord } from '../../../emotion';
import { SHAVERS_TREE, THRESHOLDS, WORD_SETS, type TreeNode, type WheelChoice } from '../../../features/hierarchy/tree';
import type { Findings } from '../../../features/hierarchy/types';
import { MODEL_SIZES } from '../../../models/sizes';
import type { Table } from '../../../presentation/table';
import { button, element, setText } from '../dom';
import { connect } from '../host';
import { Methods } from '../methods';
import { Tables } from '../tables';
import { onThemeChange } from '../theme';
import type { FromWheelView, ToWheelView } from './messages';
import { TreeView } from './tree-view';

/** The generator's wheel beside Shaver's, with the document's sentences on both. */
class WheelPage {
  private readonly caption = element('p', { class: 'caption' });
  private readonly lead = element('p', { class: 'caption' });
  private readonly missing = element('p', { class: 'caption' });
  private readonly readout = element('span', { role: 'status' });
  private readonly trees = [0, 1].map(
    () =>
      new TreeView((node) => {
        [this.chosen, this.awaitsList] = [node, true];
        this.post({ kind: 'list', words: node.words });
        this.show();
      }),
  );
  private readonly tables = new Tables((sentence) => this.post({ kind: 'reveal', sentence }), {});
  private readonly actions = (['show', 'rewrite'] as const).map((kind) =>
    button('', () => {
      if (this.chosen) this.post({ kind, word: this.chosen.word });
    }),
  );
  private readonly methods: Methods;
  private readonly choices = element('span', { class: 'controls' });
  /** With a list of sentences it stays at the foot of the pane, however far down the trees reach. */
  private readonly details = element(
    'div',
    { class: 'details' },
    element('div', { class: 'actions chosen' }, this.readout, ...this.actions),
    this.tables.root,
  );
  private awaitsList = false;
  private isOutline = false;
  private findings?: Findings;
  private counts: Readonly<Record<string, number>> = {};
  private sentences?: Table;
  private chosen?: TreeNode;

  constructor(
    root: HTMLElement,
    private readonly post: (message: FromWheelView) => void,
  ) {
    this.methods = new Methods(post);
    root.classList.add('report');
    root.append(
      element('header', {}, element('h1', {}, 'Emotion wheel'), this.methods.exporter),
      element(
        'div',
        { class: 'controls' },
        select('Show as', ['wheels', 'outlines'], 'wheels', (shown) => {
          this.isOutline = shown === 'outlines';
          this.show();
        }),
        this.choices,
      ),
      this.caption,
      element('div', { class: 'trees' }, ...this.trees.map((tree) => tree.root)),
      this.details,
      this.methods.root,
    );
    this.trees[0]?.root.append(this.lead, this.missing);
    onThemeChange(() => this.show());
    this.show();
  }

  receive(message: ToWheelView): void {
    if (message.kind === 'tree') {
      if (!this.findings) this.offer(message.choice);
      this.findings = message.findings;
    } else if (message.kind === 'sentences') this.sentences = message.table;
    else {
      this.counts = message.counts;
      setText(this.caption, message.caption);
    }
    this.show();
    if (message.kind === 'sentences' && this.awaitsList) this.revealList();
  }

  private revealList(): void {
    this.awaitsList = false;
    this.tables.choose(this.sentences?.id);
    this.details.scrollTop = 0;
    // The list may have come up over the word that was chosen.
    document.activeElement?.closest('[role=treeitem]')?.scrollIntoView({ block: 'nearest' });
  }

  /** The first tree says what is chosen, since a view that comes back after a reload keeps its choice. */
  private offer(choice: WheelChoice): void {
    const choose = (change: Partial<WheelChoice>) =>
      this.post({ kind: 'choose', choice: (choice = { ...choice, ...change }) });
    this.choices.append(
      select('Writer', MODEL_SIZES, choice.writer, (writer) => choose({ writer })),
      select('Words', WORD_SETS, choice.words, (words) => choose({ words })),
      select('Threshold', THRESHOLDS, choice.threshold, (threshold) => choose({ threshold })),
    );
  }

  private show(): void {
    const { findings, counts, isOutline, chosen, sentences } = this;
    const edges = findings?.picture.kind === 'wheel' ? findings.picture.edges : [];
    const shown = { counts, isOutline, chosen: chosen?.word };
    this.trees[0]?.show({ ...shown, title: findings?.title ?? "The writer's tree", edges });
    this.trees[1]?.show({ ...shown, title: "People's tree (Shaver et al., 1987)", edges: SHAVERS_TREE });
    setText(this.lead, findings?.lead.join(' ') ?? '');
    const absent = Object.keys(counts).filter(
      (word) => !edges.some(({ child, parent }) => word === child || word === parent),
    );
    const count = sumOf(absent, (word) => counts[word] ?? 0);
    setText(
      this.missing,
      findings && count > 0 ? `Sentences at words that it lacks: ${count} (${absent.join(', ')}).` : '',
    );

    const { word, emotion } = chosen ? aboutWord(chosen.word) : {};
    setText(
      this.readout,
      word
        ? `“${word}” is scored as ${emotion ?? ''}.`
        : 'Choose a word to list its sentences, to show it in the text, or to rewrite toward it.',
    );
    this.actions.forEach((action, at) => {
      action.hidden = !word;
      setText(action, at === 0 ? `Show ${emotion ?? ''} in the text` : `Rewrite toward ${word ?? ''}`);
    });
    this.details.classList.toggle('listing', sentences !== undefined);
    this.tables.show([...(sentences ? [sentences] : []), ...(findings?.tables ?? [])]);
    this.methods.show(findings?.methods ?? '');
  }
}

function select<Value extends string | number>(
  label: string,
  values: readonly Value[],
  first: Value,
  choose: (value: Value) => void,
): HTMLElement {
  const list = element('select', {}, ...values.map((value) => element('option', {}, String(value))));
  list.selectedIndex = values.indexOf(first);
  list.addEventListener('change', () => choose(values[list.selectedIndex] ?? first));
  return element('label', {}, label, list);
}

connect(WheelPage);
