import { DEFAULT_EMOTIONS, titleOf, type Emotion, type EmotionChoice } from '../../emotion';
import { element } from './dom';

function group(label: string, choices: readonly EmotionChoice[]): HTMLElement[] {
  const options = choices.map(({ emotion, weak }) =>
    element('option', { value: emotion }, weak ? `${titleOf(emotion)} (weak)` : titleOf(emotion)),
  );
  return options.length > 0 ? [element('optgroup', { label }, ...options)] : [];
}

/** The main emotions first, and then the others by name. */
export function emotionOptions(choices: readonly EmotionChoice[]): HTMLElement[] {
  const main = DEFAULT_EMOTIONS.flatMap((emotion) => choices.filter((choice) => choice.emotion === emotion));
  const rest = choices.filter((choice) => !main.includes(choice));
  rest.sort((a, b) => a.emotion.localeCompare(b.emotion, 'en'));
  return [...group('Main', main), ...group('More', rest)];
}

export class EmotionPicker {
  private readonly select = element('select', { id: 'emotion' });
  readonly root = element(
    'div',
    { class: 'picker', hidden: '' },
    element('label', { for: 'emotion' }, 'Emotion'),
    this.select,
  );
  private listed = '';

  constructor(onChoose: (emotion: Emotion) => void) {
    this.select.addEventListener('change', () => onChoose(this.select.value));
  }

  show(choices: readonly EmotionChoice[], chosen: Emotion): void {
    // Replacing the options would close the list under the user's hand.
    const listed = JSON.stringify(choices);
    if (listed !== this.listed) {
      this.select.replaceChildren(...emotionOptions(choices));
      this.listed = listed;
    }
    this.select.value = chosen;
    this.root.hidden = choices.length === 0;
  }
}
