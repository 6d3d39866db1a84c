import * as vscode from 'vscode';
import { wordsOf } from '../../../base';
import { isTable } from '../../../documents/kinds';
import {
  DEFAULT_COUNT,
  type Direction,
  type PassagePlace,
  type Proposal,
  type ProposalRequest,
} from '../../../features/rewrite/types';
import { formatOf } from '../documents/document-mirror';
import { isWordText, withoutMarkdown } from '../documents/word-documents';
import type { VersionSource } from '../models/choose-writer';
import { notify, oneLine } from '../notifications';
import { Owner } from '../owner';
import type { Services } from '../services';
import { readSettings } from '../settings';
import { CandidatePicker, type Choice, type Outcome } from './candidate-picker';
import { PassageMark } from './passage-mark';
import type { TrackedPassage } from './tracked-passage';
import { VersionsView } from './versions-view';

export interface Offer {
  readonly kind: ProposalRequest['kind'];
  readonly title: string;
  readonly passage: TrackedPassage;
  readonly neighbours: Pick<PassagePlace, 'before' | 'after' | 'context' | 'frame' | 'gap'>;
  readonly direction: Direction;
  readonly from: VersionSource;
  /** The cursor's offset into the passage. */
  readonly cursor?: number;
  /** The list then stays open for the next passage, until `closeList`. */
  readonly series?: Choice['series'];
}

/** Takes one passage from the writer's first candidate to the edit. */
export class Proposer extends Owner {
  private readonly shown = this.own(new vscode.EventEmitter<Proposal & { finished: boolean }>());
  readonly onDidShow = this.shown.event;
  private readonly view: VersionsView;
  current?: CandidatePicker;

  constructor(private readonly services: Services) {
    super();
    this.view = this.own(new VersionsView(services, (message) => this.current?.receive(message)));
  }

  async offer({ kind, title, passage, neighbours, direction, from, cursor, series }: Offer): Promise<Outcome> {
    const { document, source } = passage;
    const { alpha } = readSettings(document);
    const request = { kind, source, format: formatOf(document), frame: neighbours.frame, writer: from.writer };
    // A new comma or quotation mark would break a table.
    const isCopied =
      isWordText(document.uri) || isTable(document.uri.path) || this.services.scope.columnOf(document) !== undefined;
    const picker = new CandidatePicker({
      title: isCopied ? `${title} (to copy)` : title,
      writerName: from.name,
      source,
      emotion: direction.emotion,
      canRefine: kind === 'rewrite' && !direction.shows,
      opening: openingOf(source, cursor),
      series,
      propose: ({ seed, refining, keepsOpening }, job) => {
        const { before, after, context, gap } = neighbours;
        const options = { before, after, context, gap, refining, keptUntil: keepsOpening ? cursor : undefined };
        return this.services.generator.ask(
          'propose',
          { ...request, options, target: { ...direction, alpha, count: DEFAULT_COUNT, seed } },
          { ...job, languageModel: from.languageModel },
        );
      },
      onList: (list) => this.view.show(list),
      onShown: (proposal, finished) => this.shown.fire({ ...proposal, finished }),
    });
    this.current?.act('cancel');
    this.current = picker;
    this.view.openBeside(document);
    const mark = new PassageMark(passage);
    try {
      const outcome = await picker.pick();
      if (typeof outcome === 'object')
        await (isCopied ? copy(outcome.text, isWordText(document.uri)) : passage.replaceWith(outcome.text));
      return outcome;
    } finally {
      mark.dispose();
      if (this.current === picker) this.current = undefined;
      if (!series) await this.closeList();
    }
  }

  /** A list that another command has taken over stays open. */
  async closeList(): Promise<void> {
    if (!this.current) await this.view.close();
  }
}

async function copy(source: string, isForWord: boolean): Promise<void> {
  await vscode.env.clipboard.writeText(isForWord ? withoutMarkdown(source) : source);
  void notify(
    'information',
    `Undertone copied the version${isForWord ? '. Paste it into Word' : ', and left the table as it is'}.`,
  );
}

/** As it is shown. Undefined unless the cursor has words on both sides. */
function openingOf(source: string, cursor = 0): string | undefined {
  const words = wordsOf(source).filter(({ start }) => /[\p{L}\p{N}]/u.test(source.charAt(start)));
  const kept = words.filter(({ end }) => end <= cursor);
  if (kept.length === 0 || kept.length === words.length) return undefined;
  return oneLine(source.slice(0, kept.at(-1)?.end));
}
