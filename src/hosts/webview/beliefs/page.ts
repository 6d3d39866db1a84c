import { describeCharacter, NARRATOR, VERDICT_WORDS, type Scene } from '../../../features/beliefs/types';
import { button, element, Region, setText } from '../dom';
import { connect } from '../host';
import { keyOf, type Post } from './cells';
import type { FromBeliefsView, Subject, ToBeliefsView } from './messages';
import { bySentence, overview, type Shown } from './timeline';

type Continuing = Pick<ToBeliefsView, 'continued' | 'remedy'> & Pick<Scene, 'characters'>;

const REMEDIES = { cancel: 'Cancel', read: 'Read again' };
const CONTINUATIONS = { steered: 'Steered to their beliefs', unsteered: 'Unsteered' };
const SINGULAR = { characters: 'character', statements: 'statement' };

/** One scene: where each statement is true, and where each character believes it. */
class BeliefsPage {
  private readonly title = element('h1');
  private readonly accuracy = element('p');
  private readonly status = element('span', { class: 'caption', role: 'status' });
  private readonly remedy = new Region<ToBeliefsView['remedy'] | null>(element('span'), (kind) =>
    kind ? [this.action(REMEDIES[kind], { kind })] : [],
  );
  private readonly subjects = new Region<Omit<Scene, 'sentences'> & { statement: number }>(element('div'), (shown) => [
    this.chips('statements', shown.statements, shown.statement),
    this.chips('characters', shown.characters.map(describeCharacter)),
  ]);
  private readonly overview = new Region<Shown>(element('div', { class: 'overview' }), (shown) =>
    overview(shown, this.post),
  );
  private readonly rows = new Region<Shown>(element('div'), (shown) => bySentence(shown, this.post));
  private readonly continuing = new Region<Continuing>(element('div'), (shown) => this.continuations(shown));
  private view?: ToBeliefsView;
  private statement = 0;

  constructor(
    root: HTMLElement,
    private readonly post: Post,
  ) {
    const key = keyOf({
      ...VERDICT_WORDS.story,
      yes: 'true, believed',
      no: 'false, disbelieved',
      open: 'not told, no idea',
    });
    key.push(element('span', { class: 'verdict irony' }, 'dramatic irony: the reader knows better'));
    root.classList.add('report', 'beliefs');
    root.append(
      element('header', {}, this.title),
      element('div', { class: 'notices' }, this.accuracy),
      this.subjects.root,
      element('div', { class: 'status' }, this.status, this.remedy.root),
      sectionOf('Timeline', [], this.overview.root, element('p', { class: 'key' }, ...key)),
      sectionOf('Continue', [], this.continuing.root),
      sectionOf(
        'Sentence by sentence',
        [element('span', { class: 'caption' }, 'Click a cell to correct it.')],
        this.rows.root,
      ),
    );
  }

  receive(view: ToBeliefsView): void {
    const { length } = view.scene.statements;
    const isAdded = length > (this.view?.scene.statements.length ?? length);
    this.statement = isAdded ? length - 1 : Math.min(this.statement, length - 1);
    this.view = view;
    this.draw();
  }

  private draw(): void {
    if (!this.view) return;
    const { title, scene, timelines, accuracy, status, remedy, continued } = this.view;
    const { statement } = this;
    const { characters, statements } = scene;
    setText(this.title, `Who believes what in ${title}`);
    setText(this.accuracy, accuracy);
    this.accuracy.hidden = accuracy === '';
    setText(this.status, status);
    this.remedy.show(remedy ?? null);
    this.subjects.show({ characters, statements, statement });
    for (const region of [this.overview, this.rows]) region.show({ scene, statement, timeline: timelines[statement] });
    this.continuing.show({ characters, continued, remedy });
  }

  /** A statement's chip also chooses it. */
  private chips(subject: Subject, labels: readonly string[], chosen?: number): HTMLElement {
    const chips = labels.map((label, index) => {
      const choose = () => {
        this.statement = index;
        this.draw();
      };
      const state = { class: 'quiet', 'aria-pressed': String(index === chosen), 'data-key': label };
      const remove = this.action('✕', { kind: 'remove', subject, index }, { 'aria-label': `Remove ${label}` });
      const own = chosen === undefined ? element('span', {}, label) : button(label, choose, state);
      return element('span', { class: 'chip' }, own, ...(labels.length > 1 ? [remove] : []));
    });
    return element(
      'div',
      { class: 'actions' },
      ...chips,
      this.action(`Add a ${SINGULAR[subject]}…`, { kind: 'add', subject }),
    );
  }

  private continuations({ characters, continued, remedy }: Continuing): HTMLElement[] {
    const state: Record<string, string> = remedy ? { disabled: '' } : {};
    const starts = characters.map((name, character) =>
      this.action(
        `From ${name === NARRATOR ? 'the narrator' : name}’s point of view`,
        { kind: 'continue', character },
        state,
      ),
    );
    const texts = (['steered', 'unsteered'] as const).map((which) => {
      const label = { 'aria-label': `Insert the ${which} text`, ...state };
      const header = element(
        'header',
        {},
        element('strong', {}, CONTINUATIONS[which]),
        this.action('Insert', { kind: 'insert', which }, label),
      );
      return element('div', {}, header, element('p', {}, continued?.[which] ?? ''));
    });
    return [
      element('div', { class: 'actions' }, ...starts),
      element('div', { class: 'sides' }, ...(continued ? texts : [])),
    ];
  }

  private action(label: string, message: FromBeliefsView, attributes: Record<string, string> = {}): HTMLElement {
    const act = () => this.post(message);
    return button(label, act, { class: 'quiet', 'data-key': JSON.stringify(message), ...attributes });
  }
}

function sectionOf(title: string, beside: HTMLElement[], ...children: HTMLElement[]): HTMLElement {
  return element('section', {}, element('header', {}, element('h2', {}, title), ...beside), ...children);
}

connect(BeliefsPage);
