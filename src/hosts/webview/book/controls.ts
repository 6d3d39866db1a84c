import { counted } from '../../../base';
import { titleOf, type Emotion, type EmotionChoice } from '../../../emotion';
import {
  MAX_CHARACTERS,
  MAX_EMOTIONS,
  MAX_REACH,
  SPLITS,
  type BookReport,
  type BookView,
  type Split,
} from '../../../features/book/types';
import { button, element, Region, setText } from '../dom';
import { emotionOptions, EmotionPicker } from '../emotion-picker';

const SPLIT_NAMES: Record<Split, string> = {
  none: 'All sentences',
  voice: 'Dialogue and narration',
  character: 'Characters',
};
const LISTED_CHARACTERS = 16;
/** The smoothing slider's stops, each about half as much again as the one before. */
const REACHES = [1, 2, 3, 5, 8, 12, 20, 30, 45, 70, 100, 150, 250, 400, 600, 1000, MAX_REACH];

/** What is asked of the book. */
export class Controls {
  readonly root: HTMLElement;
  /** As the user last set it. The extension's copy can be a click behind. */
  private view?: BookView;
  private choices: readonly EmotionChoice[] = [];
  private readonly lead = new EmotionPicker((emotion) =>
    this.change({ emotions: [emotion, ...this.others.filter((other) => other !== emotion)] }),
  );
  private readonly extras = new Region<{ others: readonly Emotion[]; offered: readonly EmotionChoice[] }>(
    element('div', { class: 'group' }),
    ({ others, offered }) => [
      ...others.map((emotion) =>
        button(
          `${titleOf(emotion)} ×`,
          () => this.change({ emotions: this.view?.emotions.filter((other) => other !== emotion) }),
          { class: 'quiet', 'data-key': emotion, 'aria-label': `Remove ${titleOf(emotion)}` },
        ),
      ),
      ...(others.length + 1 < MAX_EMOTIONS ? [this.adder(offered)] : []),
    ],
  );
  private readonly split = element(
    'select',
    {},
    ...SPLITS.map((value) => element('option', { value }, SPLIT_NAMES[value])),
  );
  private readonly reach = element('input', { type: 'range', min: '0', max: String(REACHES.length - 1) });
  private readonly reachText = element('span', { class: 'reach', 'aria-hidden': 'true' });
  private readonly points = element('input', { type: 'checkbox' });
  private readonly cast = new Region<{ names: readonly string[]; chosen: readonly string[] }>(
    element('div', { class: 'group', role: 'group', 'aria-label': 'Characters to draw' }),
    ({ names, chosen }) => names.map((name) => this.character(name, chosen)),
  );

  constructor(private readonly onChange: (view: BookView) => void) {
    this.split.addEventListener('change', () => this.change({ split: SPLITS[this.split.selectedIndex] }));
    this.points.addEventListener('change', () => this.change({ points: this.points.checked }));
    this.reach.addEventListener('input', () => this.change({ reach: REACHES[this.reach.valueAsNumber] }));
    this.root = element(
      'div',
      { class: 'controls' },
      element('div', { class: 'group' }, this.lead.root, this.extras.root),
      element('label', {}, 'Lines', this.split),
      element('label', {}, 'Smoothing', this.reach, this.reachText),
      element('label', {}, this.points, 'Points'),
      this.cast.root,
    );
  }

  showState(view: BookView, choices: readonly EmotionChoice[]): void {
    this.view = view;
    this.choices = choices;
    this.showView();
  }

  showReport({ view, characters }: BookReport): void {
    this.showReach(this.view?.reach ?? view.reach);
    const names = new Set([...characters.slice(0, LISTED_CHARACTERS), ...characters.slice(-1)].map(({ name }) => name));
    this.cast.show({ names: [...new Set([...names, ...view.characters])], chosen: view.characters });
  }

  private get others(): readonly Emotion[] {
    return this.view?.emotions.slice(1) ?? [];
  }

  private change(change: Partial<BookView>): void {
    if (!this.view) return;
    this.view = { ...this.view, ...change };
    this.showView();
    this.onChange(this.view);
  }

  private showView(): void {
    if (!this.view) return;
    const { emotions, split, points, reach } = this.view;
    this.lead.show(this.choices, emotions[0] ?? 'valence');
    this.extras.show({
      others: this.others,
      offered: this.choices.filter(({ emotion }) => !emotions.includes(emotion)),
    });
    this.split.value = split;
    this.points.checked = points;
    this.cast.root.hidden = split !== 'character';
    if (reach !== undefined) this.showReach(reach);
  }

  private showReach(reach: number): void {
    const isChosen = this.view?.reach !== undefined;
    const words = `${counted(reach, 'sentence')} on each side${isChosen ? '' : ', and fewer when zoomed in'}`;
    if (document.activeElement !== this.reach) this.reach.value = String(REACHES.findIndex((stop) => stop >= reach));
    this.reach.setAttribute('aria-valuetext', words);
    this.reachText.title = words;
    setText(this.reachText, isChosen ? `±${reach}` : 'auto');
  }

  private adder(offered: readonly EmotionChoice[]): HTMLElement {
    const select = element(
      'select',
      { 'aria-label': 'Add an emotion', 'data-key': 'add' },
      element('option', { value: '' }, 'Add…'),
      ...emotionOptions(offered),
    );
    select.addEventListener('change', () => {
      if (select.value !== '') this.change({ emotions: [...(this.view?.emotions ?? []), select.value] });
    });
    return select;
  }

  private character(name: string, chosen: readonly string[]): HTMLElement {
    const box = element('input', { type: 'checkbox', 'data-key': name });
    box.checked = chosen.includes(name);
    box.disabled = box.checked ? chosen.length === 1 : chosen.length >= MAX_CHARACTERS;
    box.addEventListener('change', () =>
      this.change({ characters: box.checked ? [...chosen, name] : chosen.filter((other) => other !== name) }),
    );
    return element('label', {}, box, name);
  }
}
