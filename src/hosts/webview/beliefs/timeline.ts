import type { Scene, Timeline } from '../../../features/beliefs/types';
import { button, element } from '../dom';
import { classOf, correctable, tableOf, tracksOf, type Post, type Track } from './cells';

export interface Shown {
  readonly scene: Scene;
  readonly statement: number;
  readonly timeline?: Timeline;
}

function link(label: string, sentence: number, key: string, post: Post): HTMLElement {
  const reveal = () => post({ kind: 'reveal', sentence });
  return button(label, reveal, { class: 'link', 'data-key': `${key} ${sentence}` });
}

/** The whole scene at a glance: a strip for each track, and under it a link to each change. */
export function overview({ scene, timeline }: Shown, post: Post): HTMLElement[] {
  if (!timeline) return [];
  const strip = ({ cells, words }: Track) => {
    const parts = scene.sentences.map((text, sentence) => {
      const cell = cells[sentence];
      const title = `${sentence + 1}. ${text}${cell ? ` (${words[cell.verdict]})` : ''}`;
      const part = element('span', { class: cell ? classOf(cell) : '', title });
      part.addEventListener('click', () => post({ kind: 'reveal', sentence }));
      return part;
    });
    return element('div', { class: 'strip', 'aria-hidden': 'true' }, ...parts);
  };
  return tracksOf(scene, timeline).flatMap((track) => {
    const { name, cells, words } = track;
    const links = cells.flatMap((cell, at) => {
      const from = `from sentence ${at + 1}`;
      const beginsIrony = cell.isIrony && !cells[at - 1]?.isIrony;
      const change = cell.changesTo && (cell.verdict === 'unsure' ? 'perhaps ' : '') + words[cell.changesTo];
      const what = [change, beginsIrony && 'dramatic irony'].filter(Boolean).join(', ');
      return what ? link(`${what} ${from}`, at, name, post) : [];
    });
    const changes = element('div', { class: 'turns' }, ...(links.length > 0 ? links : ['no change']));
    return [element('strong', {}, name), element('div', {}, strip(track), changes)];
  });
}

export function bySentence({ scene, statement, timeline }: Shown, post: Post): HTMLElement[] {
  if (!timeline) return [];
  const tracks = tracksOf(scene, timeline);
  const rows = timeline.story.map((_, sentence) => [
    element('th', { scope: 'row' }, link(`${sentence + 1}. ${scene.sentences[sentence] ?? ''}`, sentence, 'row', post)),
    ...tracks.map((track) => correctable(track, { statement, sentence }, post)),
  ]);
  return [tableOf('Sentence by sentence', ['Sentence', ...tracks.map(({ name }) => name)], rows)];
}
