import { STANCES, type Stance } from '../../../documents/project/project';
import {
  describeCharacter,
  VERDICT_WORDS,
  type Cell,
  type Scene,
  type Timeline,
  type Verdict,
} from '../../../features/beliefs/types';
import { element } from '../dom';
import { menuButton } from './menu';
import type { FromBeliefsView } from './messages';

export type Post = (message: FromBeliefsView) => void;

/** The story's line of a timeline, or a character's. */
export interface Track {
  readonly name: string;
  readonly character?: number;
  readonly words: Readonly<Record<Verdict, string>>;
  readonly cells: readonly Cell[];
}

/** So that colour is never the only difference. */
const MARKS: Record<Verdict, string> = { yes: '●', no: '✕', open: '○', unsure: '?' };

export function tracksOf({ characters: names }: Scene, { story, characters }: Timeline): Track[] {
  return [
    { name: 'In the story', words: VERDICT_WORDS.story, cells: story },
    ...characters.map((cells, character) => ({
      name: describeCharacter(names[character] ?? ''),
      character,
      words: VERDICT_WORDS.character,
      cells,
    })),
  ];
}

export function classOf({ verdict, isIrony, changesTo }: Cell): string {
  return ['verdict', verdict, isIrony && 'irony', changesTo && 'changes'].filter(Boolean).join(' ');
}

export function keyOf(words: Track['words']): HTMLElement[] {
  return Object.entries(MARKS).map(([verdict, mark]) =>
    element('span', { class: `verdict ${verdict}` }, `${mark} ${words[verdict as Verdict]}`),
  );
}

/** A cell of a table, with a menu in which it can be corrected. */
export function correctable(track: Track, place: { statement: number; sentence: number }, post: Post): HTMLElement {
  const { name, character, words, cells } = track;
  const cell = cells[place.sentence];
  if (!cell) return element('td');
  const choice = (label: string, stance?: Stance) => ({
    label,
    choose: () => post({ kind: 'correct', ...place, character, stance }),
  });
  const choices = STANCES.map((stance) => choice(`Correct to: ${words[stance]}`, stance));
  if (cell.isCorrected) choices.push(choice('Take the correction back'));
  const where = `${name}, statement ${place.statement + 1}, after sentence ${place.sentence + 1}`;
  const menu = menuButton(`${MARKS[cell.verdict]} ${words[cell.verdict]}${cell.isCorrected ? ' ✎' : ''}`, choices, {
    class: 'cell',
    'aria-label': `${where}: ${words[cell.verdict]}${cell.isCorrected ? ', corrected' : ''}`,
    'data-key': [place.statement, place.sentence, character].join(),
    title: STANCES.map((stance) => `${words[stance]} ${(100 * cell[stance]).toFixed(0)}%`).join(', '),
  });
  return element('td', { class: classOf(cell) }, menu, ...(cell.isIrony ? [element('em', {}, 'irony')] : []));
}

export function tableOf(label: string, columns: readonly string[], rows: readonly HTMLElement[][]): HTMLElement {
  const head = element('tr', {}, ...columns.map((text) => element('th', { scope: 'col' }, text)));
  const body = element('tbody', {}, ...rows.map((cells) => element('tr', {}, ...cells)));
  const table = element('table', {}, element('thead', {}, head), body);
  return element('div', { class: 'scroller', tabindex: '0', role: 'group', 'aria-label': label }, table);
}
