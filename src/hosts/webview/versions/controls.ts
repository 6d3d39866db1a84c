import { button, element } from '../dom';
import type { ListAction, VersionList } from './messages';

const ALT = navigator.userAgent.includes('Mac') ? '⌥' : 'Alt+';

/** `code` is the key that goes with Alt. The place of a letter counts, since on a Mac the key types another. */
const CONTROLS: Record<ListAction, { label: string; shown: string; code?: string }> = {
  keep: { label: 'Keep', shown: 'Enter' },
  skip: { label: 'Leave it as it is', shown: `${ALT}L`, code: 'KeyL' },
  stronger: { label: 'Stronger', shown: `${ALT}↑`, code: 'ArrowUp' },
  gentler: { label: 'Gentler', shown: `${ALT}↓`, code: 'ArrowDown' },
  similar: { label: 'More like this', shown: `${ALT}→`, code: 'ArrowRight' },
  again: { label: 'Try again', shown: `${ALT}N`, code: 'KeyN' },
  keepOpening: { label: 'Keep my opening', shown: `${ALT}K`, code: 'KeyK' },
  back: { label: 'Back', shown: `${ALT}←`, code: 'ArrowLeft' },
  cancel: { label: 'Close', shown: 'Esc' },
};

const ACTIONS = Object.keys(CONTROLS) as ListAction[];
const ON_A_VERSION: readonly ListAction[] = ['keep', 'stronger', 'gentler', 'similar'];

export type Controls = Pick<VersionList, 'actions' | 'opening'> & { readonly hasVersion: boolean };

export function actionOfKey({ key, code, altKey, ctrlKey, metaKey, shiftKey }: KeyboardEvent): ListAction | undefined {
  if (ctrlKey || metaKey || shiftKey) return undefined;
  if (altKey) return ACTIONS.find((action) => CONTROLS[action].code === code);
  return key === 'Enter' ? 'keep' : key === 'Escape' ? 'cancel' : undefined;
}

export function isEnabled(action: ListAction, { actions, hasVersion }: Controls): boolean {
  return actions.includes(action) && (hasVersion || !ON_A_VERSION.includes(action));
}

export function buttonsOf(controls: Controls, act: (action: ListAction) => void): HTMLElement[] {
  const { actions, opening } = controls;
  return ACTIONS.filter((action) => actions.includes(action)).map((action) => {
    const { label, shown } = CONTROLS[action];
    const made = button(label, () => act(action), {
      'data-key': action,
      class: action === 'keep' ? '' : 'quiet',
      ...(action === 'keepOpening' && opening && { title: opening.text, 'aria-pressed': String(opening.isKept) }),
    });
    made.append(' ', element('kbd', {}, shown));
    made.disabled = !isEnabled(action, controls);
    return made;
  });
}
