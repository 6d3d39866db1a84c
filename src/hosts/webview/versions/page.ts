import { wordChanges } from '../../../base/word-changes';
import { formatScore, titleOf } from '../../../emotion';
import { DECLINED } from '../../../features/rewrite/types';
import { element, hasModifier, Region, setText } from '../dom';
import { connect } from '../host';
import { actionOfKey, buttonsOf, isEnabled, type Controls } from './controls';
import { markedText } from './marked-text';
import type { FromVersionsView, ListAction, ToVersionsView, VersionList } from './messages';
import { sparkline } from './sparkline';

/** An Enter this soon after the highlighted version was swapped was meant for the one before, and is ignored. */
const READING_MS = 300;
const STEPS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity };

type Rows = Pick<VersionList, 'emotion' | 'original' | 'versions'>;

/** A passage above its versions, each of them whole. */
class VersionsPage {
  private readonly title = element('h1');
  private readonly writer = element('p', { class: 'aside' });
  private readonly originalLabel = element('p', { class: 'aside' });
  private readonly originalText = element('p', { class: 'prose' });
  private readonly rows = element('div', { role: 'listbox', tabindex: '0', 'aria-label': 'Versions' });
  private readonly versions = new Region<Rows>(this.rows, (shown) =>
    shown.versions.map((version, index) => this.rowOf(shown, version, index)),
  );
  private readonly status = element('p', { class: 'aside', role: 'status' });
  private readonly buttons = new Region<Controls>(element('div', { class: 'actions' }), (controls) =>
    buttonsOf(controls, (action) => this.act(action)),
  );
  private list?: VersionList;
  /** The highlight follows the best version until the user moves it. */
  private chosen?: string;
  private swapped = 0;

  constructor(
    root: HTMLElement,
    private readonly post: (message: FromVersionsView) => void,
  ) {
    const original = element('div', { class: 'original', tabindex: '0' }, this.originalText, this.originalLabel);
    root.classList.add('versions');
    root.append(element('header', {}, this.title, this.writer), original, this.rows, this.status, this.buttons.root);
    document.addEventListener('keydown', (event) => this.onKey(event));
  }

  receive({ list }: ToVersionsView): void {
    const { emotion, original, versions, activity } = list;
    const [before, isNew] = [this.active, list.id !== this.list?.id];
    if (isNew) this.chosen = undefined;
    this.list = list;
    if (this.active !== before) this.swapped = performance.now();
    setText(this.title, list.title);
    setText(this.writer, `Writer: ${list.writerName}`);
    setText(this.originalLabel, ['Your words', ...scoreOf(list, original.score)].join(' · '));
    const found = versions.length > 0 ? '' : list.declined ? DECLINED : 'Nothing good was found.';
    setText(this.status, activity === undefined ? (list.failure ?? found) : `${activity}…`);
    this.versions.show({ emotion, original, versions });
    this.rows.setAttribute('aria-busy', String(activity !== undefined));
    this.buttons.show(this.controlsOf(list));
    this.showHighlight(list, this.active !== before);
    // The user may have gone back to typing in the text, and then keeps the keyboard.
    if (isNew && document.hasFocus()) this.rows.focus();
  }

  private get active(): string | undefined {
    const versions = this.list?.versions ?? [];
    return (versions.find(({ text }) => text === this.chosen) ?? versions[0])?.text;
  }

  private controlsOf({ actions, opening, versions }: VersionList): Controls {
    return { actions, opening, hasVersion: versions.length > 0 };
  }

  private rowOf(list: Rows, { text, score, trajectory }: VersionList['original'], at: number) {
    const added = wordChanges(list.original.text, text).map((change) => change.added);
    const row = element(
      'div',
      { role: 'option', id: `version-${at}` },
      element('p', { class: 'prose' }, ...markedText(text, added, 'ins')),
      element(
        'p',
        { class: 'aside' },
        [`${at + 1} of ${list.versions.length}`, ...scoreOf(list, list.original.score, score)].join(' · '),
        ...(trajectory ? [sparkline(list.original.trajectory ?? [], trajectory)] : []),
      ),
    );
    row.addEventListener('click', () => this.highlight(text));
    row.addEventListener('dblclick', () => this.act('keep'));
    return row;
  }

  private onKey(event: KeyboardEvent): void {
    const [action, step] = [actionOfKey(event), hasModifier(event) ? undefined : STEPS[event.key]];
    if (action === 'keep' && event.target instanceof HTMLButtonElement) return;
    if (!action && (step === undefined || (event.target as Element).matches('.original'))) return;
    // The editor is told of every key that gets as far as the window, and Alt+Left would take it to another file.
    event.preventDefault();
    event.stopPropagation();
    if (step !== undefined) this.move(step);
    else if (action && !event.repeat) this.act(action);
  }

  private move(step: number): void {
    const texts = this.list?.versions.map(({ text }) => text) ?? [];
    const text = texts[Math.max(0, Math.min(texts.length - 1, texts.indexOf(this.active ?? '') + step))];
    if (text !== undefined) this.highlight(text);
  }

  private highlight(text: string): void {
    if (!this.list) return;
    [this.chosen, this.swapped] = [text, 0];
    this.rows.focus({ preventScroll: true });
    this.showHighlight(this.list, true);
    this.post({ kind: 'highlight', id: this.list.id, text });
  }

  private showHighlight({ original, versions }: VersionList, scrolls: boolean): void {
    const { active } = this;
    const removed = wordChanges(original.text, active ?? original.text).map((change) => change.removed);
    this.originalText.replaceChildren(...markedText(original.text, removed, 'del'));
    this.rows.removeAttribute('aria-activedescendant');
    Array.from(this.rows.children).forEach((row, index) => {
      const isActive = versions[index]?.text === active;
      row.setAttribute('aria-selected', String(isActive));
      if (isActive) this.rows.setAttribute('aria-activedescendant', row.id);
      if (isActive && scrolls) row.scrollIntoView({ block: 'nearest' });
    });
  }

  private act(action: ListAction): void {
    const { list } = this;
    if (!list || !isEnabled(action, this.controlsOf(list))) return;
    if (action === 'keep' && performance.now() - this.swapped < READING_MS) return;
    this.post({ kind: action, id: list.id, text: this.active });
  }
}

/** "Anxiety 0.10 → 0.52", or nothing while a score is unknown. */
function scoreOf({ emotion }: Pick<VersionList, 'emotion'>, ...scores: (number | undefined)[]): string[] {
  if (!scores.every((score) => score !== undefined)) return [];
  return [`${titleOf(emotion)} ${scores.map((score) => formatScore(emotion, score)).join(' → ')}`];
}

connect(VersionsPage);
