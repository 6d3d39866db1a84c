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
import type { ModelSize } from '../../../models/sizes';
import { formatOf } from '../documents/document-mirror';
import { rangeOf } from '../documents/ranges';
import { isWordText, withoutMarkdown } from '../documents/word-documents';
import { notify, oneLine, withoutIcons } from '../notifications';
import { Owner } from '../owner';
import type { Services } from '../services';
import { readSettings } from '../settings';
import { CandidatePicker, type Outcome } from './candidate-picker';
import { Preview } from './preview';
import type { TrackedPassage } from './tracked-passage';

export interface Offer {
  readonly kind: ProposalRequest['kind'];
  readonly title: string;
  readonly passage: TrackedPassage;
  readonly neighbours: Pick<PassagePlace, 'before' | 'after' | 'context' | 'frame'>;
  readonly direction: Direction;
  readonly writer: ModelSize;
  /** The cursor's offset into the passage. */
  readonly cursor?: number;
  readonly skip?: string;
}

const SHOWN_OPENING = 40;

/** Takes one passage from the writer's first candidate to the edit. */
export class Proposer extends Owner {
  private readonly shown = this.own(new vscode.EventEmitter<Proposal & { finished: boolean }>());
  readonly onDidShow = this.shown.event;
  current?: { picker: CandidatePicker; preview: Preview };

  constructor(private readonly services: Services) {
    super();
  }

  async offer({ kind, title, passage, neighbours, direction, writer, cursor, skip }: Offer): Promise<Outcome> {
    const { document, source } = passage;
    const { alpha } = readSettings(document);
    const request = { kind, source, format: formatOf(document), frame: neighbours.frame, writer };
    const preview = new Preview(document);
    let active: string | undefined;
    const draw = () => preview.show(passage.span, active);
    // A new comma or quotation mark would break a table.
    const isCopied =
      isWordText(document.uri) || isTable(document.uri.path) || this.services.scope.columnOf(document) !== undefined;
    const picker = new CandidatePicker({
      title: isCopied ? `${title} (to copy)` : title,
      source,
      emotion: direction.emotion,
      canRefine: kind === 'rewrite',
      opening: openingOf(source, cursor),
      skip,
      propose: ({ seed, refining, keepsOpening }, job) => {
        const { before, after, context } = neighbours;
        const options = { before, after, context, refining, keptUntil: keepsOpening ? cursor : undefined };
        return this.services.generator.ask(
          'propose',
          { ...request, options, target: { ...direction, alpha, count: DEFAULT_COUNT, seed } },
          job,
        );
      },
      onActive: (candidate) => {
        active = candidate?.text;
        draw();
      },
      onShown: (proposal, finished) => this.shown.fire({ ...proposal, finished }),
    });
    const listener = vscode.workspace.onDidChangeTextDocument(draw);
    this.current = { picker, preview };
    reveal(passage);
    const outcome = await picker.pick().finally(() => {
      vscode.Disposable.from(listener, preview).dispose();
      if (this.current?.picker === picker) this.current = undefined;
    });
    if (typeof outcome === 'object')
      await (isCopied ? copy(outcome.text, isWordText(document.uri)) : passage.replaceWith(outcome.text));
    return outcome;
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
  const opening = oneLine(source.slice(0, kept.at(-1)?.end));
  return withoutIcons(opening.length > SHOWN_OPENING ? `…${opening.slice(-SHOWN_OPENING)}` : opening);
}

/** The list covers the top of the window, so the passage goes to the middle. */
function reveal({ document, span }: TrackedPassage): void {
  const editor = vscode.window.visibleTextEditors.find((each) => each.document === document);
  if (span) editor?.revealRange(rangeOf(document, span), vscode.TextEditorRevealType.InCenter);
}
