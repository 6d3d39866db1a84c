import { CancelledError, causeOf } from '../../../base';
import type { Emotion } from '../../../emotion';
import {
  REFINEMENTS,
  type Candidate,
  type Proposal,
  type ProposingJob,
  type RewriteOptions,
} from '../../../features/rewrite/types';
import type { FromVersionsView, ListAction, VersionList } from '../../webview/versions/messages';

const REFINED = { stronger: 'stronger', gentler: 'gentler', similar: 'more like this' } as const;

/** What one list of candidates is asked for with. */
export type Attempt = Pick<RewriteOptions, 'refining'> & { readonly seed: number; readonly keepsOpening: boolean };

export interface Choice {
  readonly title: string;
  /** Where the versions come from, such as "large, Undertone's own". It is always shown. */
  readonly writerName: string;
  readonly source: string;
  readonly emotion: Emotion;
  readonly canRefine: boolean;
  /** The words up to the cursor, if there are any and they can be kept. */
  readonly opening?: string;
  /** It is one of several, so it can be skipped. `hasSkipped` says whether an earlier one can be gone back to. */
  readonly series?: { readonly hasSkipped: boolean };
  readonly propose: (attempt: Attempt, job: ProposingJob) => Promise<Proposal>;
  readonly onList: (list: VersionList) => void;
  readonly onShown: (proposal: Proposal, finished: boolean) => void;
}

export type Outcome = Candidate | 'skipped' | 'back' | 'cancelled';

/** The state of a list that fills as the writer works. Its end cancels the work. */
export class CandidatePicker {
  private static lists = 0;
  private id = 0;
  private work = new AbortController();
  private attempt: Attempt = { seed: 0, keepsOpening: false };
  /** The lists that a refinement or another try replaced, to go back to. */
  private readonly earlier: { attempt: Attempt; proposal: Proposal }[] = [];
  private proposal?: Proposal;
  private activity?: string;
  private failure?: string;
  /** The one that the user highlighted. It stays in the list, though better ones push it out. */
  private chosen?: Candidate;
  private end: (outcome: Outcome) => void = () => undefined;
  private fail: (error: unknown) => void = () => undefined;

  constructor(private readonly choice: Choice) {}

  /** The highlighted one. */
  get active(): Candidate | undefined {
    return this.chosen ?? this.proposal?.candidates[0];
  }

  get list(): VersionList {
    const { title, writerName, source, emotion, opening } = this.choice;
    const { refining, keepsOpening } = this.attempt;
    const notes = [refining && REFINED[refining.way], keepsOpening && 'keeping your opening'];
    return {
      id: this.id,
      title: [title, ...notes].filter(Boolean).join(' · '),
      writerName,
      emotion,
      original: { text: source, score: this.proposal?.scores[emotion], trajectory: this.proposal?.trajectory },
      versions: this.candidates.map(({ text, scores, trajectory }) => ({ text, score: scores[emotion], trajectory })),
      activity: this.activity,
      failure: this.failure,
      declined: this.proposal?.declined,
      opening: opening === undefined ? undefined : { text: opening, isKept: keepsOpening },
      actions: this.actions,
    };
  }

  async pick(): Promise<Outcome> {
    try {
      return await new Promise<Outcome>((resolve, reject) => {
        [this.end, this.fail] = [resolve, reject];
        this.ask(this.attempt);
      });
    } finally {
      this.work.abort();
    }
  }

  /** What was meant for an earlier list is dropped, so that a second press does not act on the next sentence. */
  receive({ kind, id, text }: FromVersionsView): void {
    if (id !== this.id && kind !== 'cancel') return;
    const candidate = this.candidates.find((each) => each.text === text);
    if (kind === 'highlight') this.chosen = candidate;
    else if (candidate || text === undefined || kind !== 'keep') this.act(kind, candidate);
  }

  act(action: ListAction, candidate = this.active): void {
    if (!this.actions.includes(action)) return;
    const next = { ...this.attempt, seed: this.attempt.seed + 1 };
    if (action === 'cancel') this.end('cancelled');
    else if (action === 'skip') this.end('skipped');
    else if (action === 'back') this.goBack();
    else if (action === 'again') this.ask(next);
    else if (action === 'keepOpening') this.ask({ ...next, keepsOpening: !next.keepsOpening, refining: undefined });
    else if (!candidate) return;
    else if (action === 'keep') this.end(candidate);
    else this.ask({ ...next, refining: { text: candidate.text, way: action } });
  }

  private get candidates(): readonly Candidate[] {
    const { chosen, proposal: { candidates } = { candidates: [] } } = this;
    return chosen && !candidates.some(({ text }) => text === chosen.text) ? [...candidates, chosen] : candidates;
  }

  private get actions(): ListAction[] {
    const { canRefine, opening, series } = this.choice;
    const actions: ListAction[] = ['keep', 'again', 'cancel'];
    if (canRefine) actions.push(...REFINEMENTS);
    if (opening !== undefined) actions.push('keepOpening');
    if (series) actions.push('skip');
    if (this.earlier.length > 0 || series?.hasSkipped) actions.push('back');
    return actions;
  }

  private ask(attempt: Attempt): void {
    if (this.proposal) this.earlier.push({ attempt: this.attempt, proposal: this.proposal });
    const { signal } = this.begin(attempt);
    this.activity = 'Starting the writer';
    this.choice.onList(this.list);
    const onProgress = ({ activity }: { activity: string }) => {
      if (signal.aborted || activity === this.activity) return;
      this.activity = activity;
      this.choice.onList(this.list);
    };
    const showing = (finished: boolean) => (proposal: Proposal) => {
      if (!signal.aborted) this.show(proposal, finished);
    };
    this.choice
      .propose(attempt, { signal, onProgress, onPartial: showing(false) })
      .then(showing(true), (error: unknown) => {
        if (signal.aborted) return;
        if (error instanceof CancelledError || !this.earlier.length) this.fail(error);
        else this.goBack(causeOf(error));
      });
  }

  /** A second request that fails, as at a rate limit, must not cost the versions that the user has. */
  private goBack(failure?: string): void {
    const last = this.earlier.pop();
    if (!last) {
      this.end('back');
      return;
    }
    this.begin({ ...last.attempt, seed: this.attempt.seed });
    this.failure = failure;
    this.show(last.proposal, true);
  }

  /** Ends the work on one list, and starts an empty one. */
  private begin(attempt: Attempt): AbortController {
    this.work.abort();
    this.failure = undefined;
    [this.id, this.attempt, this.proposal, this.chosen] = [++CandidatePicker.lists, attempt, undefined, undefined];
    return (this.work = new AbortController());
  }

  private show(proposal: Proposal, finished: boolean): void {
    this.proposal = proposal;
    if (finished) this.activity = undefined;
    this.choice.onList(this.list);
    this.choice.onShown(proposal, finished);
  }
}
