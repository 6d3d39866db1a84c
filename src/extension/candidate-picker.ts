import * as vscode from 'vscode';
import { formatScore, titleOf, type Emotion } from '../core/emotions';
import type { Job } from '../core/models';
import type { Candidate, Proposal } from '../core/rewriting';

/** About what fits in a quick pick's line. */
const LABEL_CHARACTERS = 80;
const LEAD_CHARACTERS = 20;

type Item = vscode.QuickPickItem & { readonly candidate?: Candidate };

export interface Choice {
  readonly title: string;
  readonly original: string;
  readonly emotion: Emotion;
  /** `attempt` counts from 0, and rises each time the user asks for others. */
  readonly propose: (attempt: number, job: Job) => Promise<Proposal>;
  readonly onShown: (proposal: Proposal) => void;
}

/** Shows the work and then the candidates. Closing the list cancels the work, and gives undefined. */
export function pickCandidate({ title, original, emotion, propose, onShown }: Choice): Promise<Candidate | undefined> {
  const picker = vscode.window.createQuickPick<Item>();
  const controller = new AbortController();
  picker.title = title;
  picker.ignoreFocusOut = true;
  picker.matchOnDetail = true;
  let attempt = 0;
  return new Promise<Candidate | undefined>((resolve, reject) => {
    const fill = async () => {
      Object.assign(picker, { busy: true, items: [], value: '', placeholder: 'Starting the writer… (Escape cancels)' });
      const proposal = await propose(attempt++, {
        signal: controller.signal,
        onProgress: ({ activity }) => (picker.placeholder = `${activity}… (Escape cancels)`),
      });
      const found = proposal.candidates.length > 0;
      const again = { label: '$(refresh) Try again', alwaysShow: true };
      picker.items = [...proposal.candidates.map((candidate) => itemOf(candidate, proposal, original, emotion)), again];
      picker.placeholder = found
        ? 'Choose a version; check its meaning before you keep it'
        : 'Nothing good was found. A larger writer finds more.';
      picker.busy = false;
      onShown(proposal);
    };
    picker.onDidAccept(() => {
      const [item] = picker.selectedItems;
      if (item?.candidate) resolve(item.candidate);
      else if (item) fill().catch(reject);
    });
    picker.onDidHide(() => {
      resolve(undefined);
    });
    picker.show();
    fill().catch(reject);
  }).finally(() => {
    controller.abort();
    picker.dispose();
  });
}

function itemOf(candidate: Candidate, { scores }: Proposal, original: string, emotion: Emotion): Item {
  const [before, after] = [scores, candidate.scores].map((all) => formatScore(emotion, all[emotion] ?? NaN));
  const label = fromFirstChange(candidate.text.replace(/\s+/g, ' '), original.replace(/\s+/g, ' '));
  // A line cannot wrap, so a long version goes on in the line of its scores.
  const cut = label.length > LABEL_CHARACTERS ? Math.max(0, label.lastIndexOf(' ', LABEL_CHARACTERS)) : label.length;
  const detail = `${titleOf(emotion)} ${before ?? ''} → ${after ?? ''}${cut < label.length ? `  ·  …${label.slice(cut + 1)}` : ''}`;
  return {
    candidate,
    label: withoutIcons(label.slice(0, cut) + (cut < label.length ? '…' : '')),
    detail: withoutIcons(detail),
  };
}

function fromFirstChange(text: string, original: string): string {
  let same = 0;
  while (same < text.length && text[same] === original[same]) same++;
  const start = text.lastIndexOf(' ', same - LEAD_CHARACTERS);
  return text.length > LABEL_CHARACTERS && start > 0 ? `…${text.slice(start + 1)}` : text;
}

function withoutIcons(text: string): string {
  return text.replaceAll('$(', '\\$(');
}
