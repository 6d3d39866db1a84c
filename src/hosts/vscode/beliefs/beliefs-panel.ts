import * as vscode from 'vscode';
import { causeOf, InputError, UndertoneError } from '../../../base/errors';
import { describeAmount, type Job } from '../../../base/job';
import { itemAt } from '../../../base/lists';
import type { Correction } from '../../../documents/project/project';
import type { ProjectChange } from '../../../documents/project/project-file';
import { timelinesOf } from '../../../features/beliefs/timelines';
import {
  describeAccuracy,
  isSameCell,
  MAX_CHARACTERS,
  MAX_STATEMENTS,
  type Scene,
  type SceneReading,
  type Suggestions,
} from '../../../features/beliefs/types';
import type { ModelSize } from '../../../models/sizes';
import type { FromBeliefsView, Subject, ToBeliefsView } from '../../webview/beliefs/messages';
import type { WritingServices } from '../command-place';
import type { Projects } from '../documents/projects';
import { revealBeside } from '../documents/reveal';
import { loadPage, onMessage, openBeside } from '../panels/webview-page';
import { pickSubject } from './pick-subject';
import { TrackedScene } from './tracked-scene';

export type BeliefServices = WritingServices & { readonly root: vscode.Uri; readonly projects: Projects };

const MAX_SUBJECTS = { characters: MAX_CHARACTERS, statements: MAX_STATEMENTS };

/** One scene's timeline. It is read when asked, and not as the user types: that takes the writer seconds. */
export class BeliefsPanel {
  readonly panel = openBeside('undertone.beliefs', 'Who Believes What');
  sent?: ToBeliefsView;
  private reading?: SceneReading;
  private corrections: readonly Correction[] = [];
  private continued?: ToBeliefsView['continued'];
  private status = '';
  private work?: AbortController;
  private seed = 0;
  private isClosed = false;

  constructor(
    private readonly services: BeliefServices,
    private tracked: TrackedScene,
    private readonly writer: ModelSize,
    private asked: Suggestions,
  ) {
    const watching = services.projects.onDidChange(() => void this.loadCorrections().catch(() => undefined));
    this.panel.onDidDispose(() => {
      this.isClosed = true;
      this.work?.abort();
      vscode.Disposable.from(watching, this.tracked).dispose();
    });
    tracked.onDidEdit(this.post.bind(this));
    onMessage(this.panel, (message: FromBeliefsView) => this.receive(message));
    loadPage(this.panel.webview, services.root, 'beliefs-view.js');
    void this.read();
  }

  async receive(message: FromBeliefsView): Promise<void> {
    switch (message.kind) {
      case 'ready':
        this.post();
        return;
      case 'cancel':
        this.work?.abort();
        this.work = undefined;
        this.status = 'Cancelled.';
        this.post();
        return;
      case 'read':
        return this.read();
      case 'add':
        return this.add(message.subject);
      case 'remove':
        return this.read({ [message.subject]: this.asked[message.subject].toSpliced(message.index, 1) });
      case 'reveal': {
        const document = await this.document();
        return revealBeside(
          this.panel,
          document.uri,
          document.positionAt(this.tracked.startOf(message.sentence)),
          false,
        );
      }
      case 'correct':
        return this.correct(message);
      case 'continue':
        return this.continueAs(itemAt(this.asked.characters, message.character));
      case 'insert':
        return this.insert(this.continued?.[message.which] ?? '');
    }
  }

  private get scene(): Scene {
    return { ...this.asked, sentences: this.tracked.sentences };
  }

  private document(): Thenable<vscode.TextDocument> {
    return vscode.workspace.openTextDocument(this.tracked.uri);
  }

  private read(change: Partial<Suggestions> = {}): Promise<void> {
    return this.working(async (job) => {
      this.asked = { ...this.asked, ...change };
      this.reading = this.continued = undefined;
      if (this.tracked.isEdited) {
        const found = await TrackedScene.at(this.services.scorer, await this.document(), this.tracked.span);
        this.tracked.dispose();
        (this.tracked = found).onDidEdit(this.post.bind(this));
      }
      await this.loadCorrections();
      const onPartial = (reading: SceneReading) => {
        if (!job.signal?.aborted) this.reading = reading;
        this.post();
      };
      onPartial(
        await this.services.generator.ask('beliefs', { writer: this.writer, scene: this.scene }, { ...job, onPartial }),
      );
    });
  }

  private continueAs(character: string): Promise<void> {
    return this.working(async (job) => {
      const onPartial = (texts: { steered: string; unsteered: string }) => {
        if (!job.signal?.aborted) this.continued = { ...texts, character };
        this.post();
      };
      onPartial({ steered: '', unsteered: '' });
      const request = { writer: this.writer, sentences: this.tracked.sentences, character, seed: this.seed++ };
      onPartial(await this.services.generator.ask('continueAs', request, { ...job, onPartial }));
    });
  }

  /** It takes the place of any work under way. What goes wrong is told in the view. */
  private async working(task: (job: Job) => Promise<void>): Promise<void> {
    this.work?.abort();
    const work = (this.work = new AbortController());
    const tell = (status: string, isOver = false) => {
      if (work !== this.work) return;
      this.status = status;
      if (isOver) this.work = undefined;
      this.post();
    };
    const onProgress: Job['onProgress'] = (progress) => {
      tell(`${progress.activity}: ${describeAmount(progress)}`);
    };
    tell('Starting the writer…');
    tell(await task({ signal: work.signal, onProgress }).then(() => '', causeOf), true);
  }

  private async add(subject: Subject): Promise<void> {
    const present = this.asked[subject];
    if (present.length >= MAX_SUBJECTS[subject])
      throw new InputError(`A view takes at most ${String(MAX_SUBJECTS[subject])} ${subject}.`);
    const others = this.tracked.suggestions[subject].filter((each) => !present.includes(each));
    const chosen = await pickSubject(subject, others);
    if (chosen && !present.includes(chosen)) await this.read({ [subject]: [...present, chosen] });
  }

  private async correct({
    sentence: at,
    statement,
    character,
    stance,
  }: FromBeliefsView & { kind: 'correct' }): Promise<void> {
    const { sentences, statements, characters } = this.scene;
    const sentence = itemAt(sentences, at);
    const repeat = sentences.slice(0, at).filter((text) => text === sentence).length || undefined;
    const cell = { sentence, repeat, statement: itemAt(statements, statement), character: characters[character ?? -1] };
    try {
      await this.services.projects.editFor(await this.document(), ({ beliefs }, file): ProjectChange[] => {
        const index = beliefs.findIndex((each) => each.file === file && isSameCell(each, cell));
        return index < 0 && !stance ? [] : [[['beliefs', index], stance && { file, ...cell, stance }]];
      });
    } finally {
      await this.loadCorrections();
    }
  }

  private async loadCorrections(): Promise<void> {
    this.corrections = (await this.services.projects.rulesOf(await this.document())).beliefs;
    this.post();
  }

  private async insert(text: string): Promise<void> {
    if (this.tracked.isEdited) throw new UndertoneError('The scene has changed since, so it was left as it is.');
    const document = await this.document();
    const [edit, place] = [new vscode.WorkspaceEdit(), document.positionAt(this.tracked.span.end)];
    edit.insert(document.uri, place, ` ${text}`);
    if (!(await vscode.workspace.applyEdit(edit))) throw new UndertoneError('The editor refused the change.');
    await revealBeside(this.panel, document.uri, place, true);
  }

  private post(): void {
    if (this.isClosed) return;
    const { scene, reading, tracked, work } = this;
    const isBehind = tracked.isEdited || reading?.evidence.length !== scene.sentences.length;
    this.sent = {
      kind: 'beliefs',
      title: vscode.workspace.asRelativePath(tracked.uri),
      scene,
      timelines: reading ? timelinesOf(scene, reading, this.corrections) : [],
      accuracy: reading ? describeAccuracy(reading.accuracy, reading.writer) : '',
      status: this.status || (tracked.isEdited ? 'The scene has changed since it was read.' : ''),
      remedy: work ? 'cancel' : isBehind ? 'read' : undefined,
      continued: this.continued,
    };
    void this.panel.webview.postMessage(this.sent);
  }
}
