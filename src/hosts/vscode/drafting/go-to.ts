import * as vscode from 'vscode';
import { isRoutine } from '../../../base/log';
import type { LandmarkKind } from '../../../features/hints/types';
import { commandPlace } from '../command-place';
import { putCursorAt } from '../documents/ranges';
import { notify, withoutIcons } from '../notifications';
import type { Services } from '../services';
import { readSettings } from '../settings';

const MESSAGE_MS = 6000;

/** The commands that go to the next or the previous peak or turn. */
export class Landmarks implements vscode.Disposable {
  private search?: AbortController;
  private message?: vscode.Disposable;

  constructor(private readonly services: Services) {}

  async goTo(kind: LandmarkKind, backward: boolean): Promise<void> {
    this.dispose();
    const { signal } = (this.search = new AbortController());
    const { scorer, activities } = this.services;
    const place = await commandPlace(this.services, {});
    if (!place) return;
    const { editor, span } = place;
    const { document, selection } = editor;
    const { emotion, genre } = readSettings(document);
    const found = await activities
      .track({ signal }, (job) =>
        scorer.ask(document, 'landmark', { kind, backward, offset: span.start, emotion, genre }, job),
      )
      .catch((error: unknown) => {
        if (!signal.aborted && !isRoutine(error)) throw error;
      });
    // A long search does not take the cursor from a writer who has moved on.
    if (!found || !editor.selection.isEqual(selection)) return;
    const [landmark] = found;
    if (!landmark) return void notify('information', `Undertone found no ${kind} of ${emotion} in this file.`);
    putCursorAt(editor, landmark);
    this.message = vscode.window.setStatusBarMessage(`$(pulse) ${withoutIcons(landmark.message)}`, MESSAGE_MS);
  }

  dispose(): void {
    this.search?.abort();
    this.message?.dispose();
  }
}
