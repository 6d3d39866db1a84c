import * as vscode from 'vscode';
import type { Emotion } from '../../../emotion';
import {
  REFINEMENTS,
  type Candidate,
  type Proposal,
  type ProposingJob,
  type Refinement,
  type RewriteOptions,
} from '../../../features/rewrite/types';
import { candidateLines } from './candidate-lines';

/** While it is true, the key bindings of the refinements are on. */
const CHOOSING = 'undertone.choosing';
const ALT = process.platform === 'darwin' ? '⌥' : 'Alt+';

/** An Enter this soon after the highlighted version was swapped was meant for the one before, and is ignored. */
const READING_MS = 300;

const BUTTONS: Record<Refinement, vscode.QuickInputButton & { readonly tooltip: string }> = {
  stronger: { iconPath: new vscode.ThemeIcon('arrow-up'), tooltip: 'Stronger' },
  gentler: { iconPath: new vscode.ThemeIcon('arrow-down'), tooltip: 'Gentler' },
  similar: { iconPath: new vscode.ThemeIcon('copy'), tooltip: 'More like this' },
};

/** What one list of candidates is asked for with. */
export type Attempt = Pick<RewriteOptions, 'refining'> & { readonly seed: number; readonly keepsOpening: boolean };

export interface Choice {
  readonly title: string;
  readonly source: string;
  readonly emotion: Emotion;
  readonly canRefine: boolean;
  /** The words up to the cursor, if there are any and they can be kept. */
  readonly opening?: string;
  /** The name of a row that ends the choice with nothing chosen, where more choices follow. */
  readonly skip?: string;
  readonly propose: (attempt: Attempt, job: ProposingJob) => Promise<Proposal>;
  readonly onActive: (candidate: Candidate | undefined) => void;
  readonly onShown: (proposal: Proposal, finished: boolean) => void;
}

export type Outcome = Candidate | 'skipped' | 'cancelled';

type Item = vscode.QuickPickItem & { readonly candidate?: Candidate; readonly run?: () => void };

/** A list that fills as the writer works. Closing it cancels the work. */
export class CandidatePicker {
  /** A new list hides the one before, which ends only afterwards. */
  private static latest?: CandidatePicker;
  private readonly list = vscode.window.createQuickPick<Item>();
  private work = new AbortController();
  private attempt: Attempt = { seed: 0, keepsOpening: false };
  /** The list that a refinement or another try replaced, to go back to. */
  private earlier: { attempt: Attempt; proposal: Proposal }[] = [];
  private proposal?: Proposal;
  private swapped = 0;
  private end: (outcome: Outcome) => void = () => undefined;
  private fail: (error: unknown) => void = () => undefined;

  constructor(private readonly choice: Choice) {}

  /** The highlighted one. */
  get active(): Candidate | undefined {
    return this.list.activeItems[0]?.candidate;
  }

  async pick(): Promise<Outcome> {
    const { list, choice } = this;
    Object.assign(list, { ignoreFocusOut: true, matchOnDetail: true, keepScrollPosition: true });
    list.onDidChangeActive(([item]) => choice.onActive(item?.candidate));
    list.onDidAccept(() => {
      const [item] = list.selectedItems;
      if (item?.candidate && Date.now() - this.swapped > READING_MS) this.end(item.candidate);
      item?.run?.();
    });
    list.onDidTriggerItemButton(({ item, button }) => {
      for (const way of REFINEMENTS) if (BUTTONS[way] === button) this.refine(way, item);
    });
    list.onDidTriggerButton(() => this.goBack());
    list.onDidHide(() => this.end('cancelled'));
    try {
      return await new Promise<Outcome>((resolve, reject) => {
        [this.end, this.fail] = [resolve, reject];
        CandidatePicker.latest = this;
        void vscode.commands.executeCommand('setContext', CHOOSING, choice.canRefine);
        list.show();
        this.ask({});
      });
    } finally {
      this.work.abort();
      list.dispose();
      if (CandidatePicker.latest === this) await vscode.commands.executeCommand('setContext', CHOOSING, false);
    }
  }

  refine(way: Refinement, item = this.list.activeItems[0]): void {
    if (item?.candidate && this.choice.canRefine) this.ask({ refining: { text: item.candidate.text, way } });
  }

  keepOpening(): void {
    if (this.choice.opening !== undefined) this.ask({ keepsOpening: !this.attempt.keepsOpening, refining: undefined });
  }

  private ask(change: Partial<Attempt>): void {
    if (this.proposal) this.earlier.push({ attempt: this.attempt, proposal: this.proposal });
    this.work.abort();
    const { signal } = (this.work = new AbortController());
    const isFirst = Object.keys(change).length === 0;
    this.attempt = { ...this.attempt, ...change, seed: this.attempt.seed + (isFirst ? 0 : 1) };
    this.show(undefined, false);
    const onProgress = ({ activity }: { activity: string }) => {
      if (!signal.aborted && !this.proposal?.candidates.length) this.list.placeholder = `${activity}… (Escape cancels)`;
    };
    const showing = (finished: boolean) => (proposal: Proposal) => {
      if (!signal.aborted) this.show(proposal, finished);
    };
    this.choice
      .propose(this.attempt, { signal, onProgress, onPartial: showing(false) })
      .then(showing(true), (error: unknown) => {
        if (!signal.aborted) this.fail(error);
      });
  }

  private goBack(): void {
    const last = this.earlier.pop();
    if (!last) return;
    this.work.abort();
    this.attempt = { ...last.attempt, seed: this.attempt.seed };
    this.proposal = undefined;
    this.show(last.proposal, true);
  }

  private show(proposal: Proposal | undefined, finished: boolean): void {
    const { list, choice } = this;
    const { refining, keepsOpening } = this.attempt;
    // The highlight follows the best version until the user moves it. Then it stays, though better ones push that out.
    const [highlighted] = this.proposal && proposal ? list.activeItems : [];
    const active = highlighted === list.items[0] ? undefined : highlighted;
    const candidates = [...(proposal?.candidates ?? [])];
    if (active?.candidate && !candidates.some(({ text }) => text === active.candidate?.text))
      candidates.push(active.candidate);
    const lines = proposal ? candidateLines({ ...proposal, candidates }, choice.source, choice.emotion) : [];
    const buttons = choice.canRefine ? Object.values(BUTTONS) : [];
    const items: Item[] = [
      ...lines.map((line, index) => ({ ...line, candidate: candidates[index], buttons })),
      ...this.actions(proposal !== undefined && (finished || lines.length > 0)),
    ];
    this.proposal = proposal;
    const notes = [refining && BUTTONS[refining.way].tooltip.toLowerCase(), keepsOpening && 'keeping your opening'];
    Object.assign(list, {
      title: [choice.title, ...notes].filter(Boolean).join(' · '),
      placeholder: this.adviceOn(lines.length, finished),
      buttons: this.earlier.length > 0 ? [vscode.QuickInputButtons.Back] : [],
      busy: !finished,
      items,
      ...(!proposal && { value: '' }),
    });
    const same = items.find(({ candidate, label }) =>
      active?.candidate ? candidate?.text === active.candidate.text : label === active?.label,
    );
    list.activeItems = [same ?? items[0] ?? []].flat();
    if (highlighted?.candidate?.text !== this.active?.text) this.swapped = Date.now();
    choice.onActive(this.active);
    if (proposal) choice.onShown(proposal, finished);
  }

  private adviceOn(count: number, finished: boolean): string {
    if (count === 0) return finished ? 'Nothing good was found.' : 'Starting the writer… (Escape cancels)';
    if (!this.choice.canRefine) return 'Enter keeps a version';
    return `Enter keeps a version · ${ALT}↑ stronger · ${ALT}↓ gentler · ${ALT}→ more like this`;
  }

  private actions(hasResult: boolean): Item[] {
    const { opening, skip } = this.choice;
    const { keepsOpening } = this.attempt;
    const row = (label: string, run: () => void, description?: string) => ({
      label,
      description,
      run,
      alwaysShow: true,
    });
    const again = () => this.ask({ seed: this.attempt.seed });
    const leave = () => this.end('skipped');
    const keeping = keepsOpening ? '$(unlock) Let my opening change' : '$(lock) Keep my opening up to the cursor';
    return [
      hasResult && row('$(refresh) Try again', again),
      hasResult && opening !== undefined && row(keeping, this.keepOpening.bind(this), opening),
      hasResult && this.earlier.length > 0 && row('$(arrow-left) Back', this.goBack.bind(this)),
      skip !== undefined && row(`$(debug-step-over) ${skip}`, leave),
    ].flatMap((item) => (item ? [item] : []));
  }
}
