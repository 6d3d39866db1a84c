import * as vscode from 'vscode';
import { MAX_DOCUMENT_LENGTH } from '../../../base';
import { PROSE_LANGUAGES, PROSE_NAMES } from '../../../documents/kinds';
import { describeUnread, unreadKindOf } from '../../../documents/unread-kinds';
import { Owner } from '../owner';
import { readSettings } from '../settings';
import type { Projects } from './projects';
import { isWordText, onDidMove, type Move } from './word-documents';

const CHOICES = 'undertone.fileChoices';
const COLUMNS = 'undertone.columns';

/** Editors that are not the user's documents. */
const OTHER_SCHEMES = ['output', 'git', 'debug', 'comment', 'vscode-scm', 'vscode-settings', 'vscode-terminal'];

/** Which documents get hints: those that the settings pick, unless the user has toggled the file. */
export class FileScope extends Owner {
  private readonly changed = new vscode.EventEmitter<void>();
  /** Fires on a toggle, and on any setting or project file that bears on what is shown. */
  readonly onDidChange = this.changed.event;

  constructor(
    private readonly memory: vscode.Memento,
    projects: Projects,
  ) {
    super();
    this.own(
      this.changed,
      projects.onDidChange(() => this.changed.fire()),
      onDidMove((moved) => this.follow(moved)),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration('undertone') || event.affectsConfiguration('editor.lineHeight'))
          this.changed.fire();
      }),
    );
  }

  private async follow(moved: Move): Promise<void> {
    for (const key of [CHOICES, COLUMNS]) {
      const entries = Object.entries(this.memory.get<object>(key, {}));
      const followed = entries.map(([uri, choice]): [string, unknown] => [
        moved(vscode.Uri.parse(uri))?.toString() ?? uri,
        choice,
      ]);
      await this.memory.update(key, Object.fromEntries(followed));
    }
    this.changed.fire();
  }

  /** Whether it could have hints. */
  isProse(document: vscode.TextDocument): boolean {
    if (OTHER_SCHEMES.includes(document.uri.scheme)) return false;
    return hasProseLanguage(document) || this.isChosen(document);
  }

  /** Why a document has no hints, or undefined if it has them. */
  refusalOf(document: vscode.TextDocument): string | undefined {
    const unread = this.isChosen(document) ? undefined : unreadKindOf(document.uri.path);
    if (unread) return describeUnread(unread, 'This file');
    if (!this.isProse(document)) return `Undertone reads ${PROSE_NAMES} files.`;
    if (!this.isChosen(document)) return 'Hints are off for this file.';
    return sizeRefusalOf(document);
  }

  /** Whether a file that has not been read yet will have hints, as far as its name tells. */
  expects(uri: vscode.Uri): boolean {
    // `languages.match` looks at no more than these two.
    const unread = { uri, languageId: '' } as vscode.TextDocument;
    return !OTHER_SCHEMES.includes(uri.scheme) && this.isChosen(unread);
  }

  /** Of a table that gets hints. */
  columnOf({ uri }: vscode.TextDocument): string | undefined {
    return this.memory.get<Record<string, string | undefined>>(COLUMNS, {})[uri.toString()];
  }

  async chooseColumn(uri: vscode.Uri, column: string | undefined): Promise<void> {
    await this.memory.update(COLUMNS, { ...this.memory.get(COLUMNS, {}), [uri.toString()]: column });
    this.changed.fire();
  }

  async toggle(document: vscode.TextDocument): Promise<void> {
    if (this.columnOf(document) !== undefined) return this.chooseColumn(document.uri, undefined);
    if (/\.[ct]sv$/i.test(document.uri.path)) return vscode.commands.executeCommand('undertone.chooseColumn');
    const wanted = !this.isChosen(document);
    const choice = wanted === matchesSettings(document) ? undefined : wanted;
    await this.memory.update(CHOICES, { ...this.choices(), [document.uri.toString()]: choice });
    this.changed.fire();
  }

  private isChosen(document: vscode.TextDocument): boolean {
    return (
      this.columnOf(document) !== undefined || (this.choices()[document.uri.toString()] ?? matchesSettings(document))
    );
  }

  private choices(): Record<string, boolean | undefined> {
    return this.memory.get(CHOICES, {});
  }
}

export function sizeRefusalOf(document: vscode.TextDocument): string | undefined {
  const length = document.offsetAt(new vscode.Position(document.lineCount, 0));
  return length > MAX_DOCUMENT_LENGTH
    ? `The file is over the limit of ${MAX_DOCUMENT_LENGTH / 1e6} million characters.`
    : undefined;
}

function hasProseLanguage(document: vscode.TextDocument): boolean {
  return PROSE_LANGUAGES.has(document.languageId);
}

function matchesSettings(document: vscode.TextDocument): boolean {
  if (isWordText(document.uri)) return true;
  if (document.isUntitled) return hasProseLanguage(document);
  const { include, exclude } = readSettings(document);
  const folder = vscode.workspace.getWorkspaceFolder(document.uri);
  const matches = (glob: string) =>
    [glob, ...(folder ? [new vscode.RelativePattern(folder, glob)] : [])].some(
      (pattern) => vscode.languages.match({ pattern }, document) > 0,
    );
  return include.some(matches) && !exclude.some(matches);
}
