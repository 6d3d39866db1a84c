import * as vscode from 'vscode';
import { causeOf, describeAmount, InputError, itemAt, UndertoneError, type Job, type Span } from '../../../base';
import { entryRemovals } from '../../../documents/project/changes';
import type { ProjectChange } from '../../../documents/project/project-file';
import { correctCell, placeCorrections } from '../../../features/beliefs/corrections';
import { timelinesOf } from '../../../features/beliefs/timelines';
import {
  describeAccuracy,
  MAX_CHARACTERS,
  MAX_STATEMENTS,
  type PlacedCorrection,
  type Scene,
  type SceneReading,
  type Suggestions,
} from '../../../features/beliefs/types';
import type { ModelSize } from '../../../models/sizes';
import { hashOfJson } from '../../../models/store/disk';
import type { FromBeliefsView, Subject, ToBeliefsView } from '../../webview/beliefs/messages';
import { revealBeside } from '../documents/ranges';
import { LatestTask } from '../latest-task';
import { PanelHost } from '../panels/panel-host';
import type { Services } from '../services';
import { pickSubject } from './pick-subject';
import { TrackedScene } from './tracked-scene';

const MAX_SUBJECTS = { characters: MAX_CHARACTERS, statements: MAX_STATEMENTS };

const SAVE_DELAY_MS = 500;

/** It has the last whole reading, so that a reload needs no model, and a hash of the scene in place of its text. */
interface BeliefsState extends Suggestions {
  readonly uri: string;
  readonly span: Span;
  readonly writer: ModelSize;
  readonly finished?: { readonly hash: string; readonly reading: SceneReading };
}

/** One scene's timeline. It is read when asked, and not as the user types: that takes the writer seconds. */
export class BeliefsPanel extends PanelHost<FromBeliefsView, ToBeliefsView, BeliefsState> {
  private tracked?: TrackedScene;
  private reading?: SceneReading;
  private corrections: readonly PlacedCorrection[] = [];
  private continued?: ToBeliefsView['continued'];
  private status = '';
  private work?: AbortController;
  private seed = 0;
  private readonly edited = new LatestTask(() => this.loadCorrections());

  constructor(panel: vscode.WebviewPanel, state: BeliefsState, services: Services) {
    super(panel, state, services);
    this.own(
      this.edited,
      services.projects.onDidChange(() => this.edited.start()),
      { dispose: () => this.work?.abort() },
    );
    void this.read();
  }

  async receive(message: FromBeliefsView): Promise<void> {
    switch (message.kind) {
      case 'cancel':
        this.work?.abort();
        this.work = undefined;
        this.status = 'Cancelled.';
        this.show();
        return;
      case 'read':
        return this.read();
      case 'add':
        return this.add(message.subject);
      case 'remove':
        return this.read({ [message.subject]: this.state[message.subject].toSpliced(message.index, 1) });
      case 'reveal': {
        const document = await this.document();
        return revealBeside(
          this.panel,
          document.uri,
          document.positionAt(this.tracked?.startOf(message.sentence) ?? 0),
          false,
        );
      }
      case 'correct':
        return this.correct(message);
      case 'continue':
        return this.continueAs(itemAt(this.state.characters, message.character));
      case 'insert':
        return this.insert(this.continued?.[message.which] ?? '');
    }
  }

  protected override onRenamed(uri: vscode.Uri): void {
    if (this.tracked) this.tracked.uri = uri;
    this.show();
  }

  private get scene(): Scene {
    const { characters, statements } = this.state;
    return { characters, statements, sentences: this.tracked?.sentences ?? [] };
  }

  private document(): Thenable<vscode.TextDocument> {
    return vscode.workspace.openTextDocument(vscode.Uri.parse(this.state.uri));
  }

  private read(change: Partial<Suggestions> = {}): Promise<void> {
    const { scorer, generator } = this.services;
    this.save(change);
    this.reading = this.continued = undefined;
    return this.working(async (job) => {
      if (!this.tracked || this.tracked.isEdited) {
        await scorer.settle();
        const found = await TrackedScene.at(scorer, await this.document(), this.tracked?.span ?? this.state.span);
        this.tracked?.dispose();
        (this.tracked = this.own(found)).onDidEdit(() => this.edited.start(SAVE_DELAY_MS));
      }
      await this.loadCorrections();
      const onPartial = (reading: SceneReading) => {
        if (!job.signal?.aborted) this.reading = reading;
        this.show();
      };
      const [{ scene }, { writer, finished }] = [this, this.state];
      const hash = hashOfJson(scene);
      const reading =
        finished?.hash === hash
          ? finished.reading
          : await generator.ask('beliefs', { writer, scene }, { ...job, onPartial });
      onPartial(reading);
      this.save({ finished: { hash, reading } });
    });
  }

  private continueAs(character: string): Promise<void> {
    return this.working(async (job) => {
      const onPartial = (texts: { steered: string; unsteered: string }) => {
        if (!job.signal?.aborted) this.continued = { ...texts, character };
        this.show();
      };
      onPartial({ steered: '', unsteered: '' });
      const request = { writer: this.state.writer, sentences: this.scene.sentences, character, seed: this.seed++ };
      onPartial(await this.services.generator.ask('continueScene', request, { ...job, onPartial }));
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
      this.show();
    };
    const onProgress: Job['onProgress'] = (progress) => tell(`${progress.activity}: ${describeAmount(progress)}`);
    tell('Starting the writer…');
    tell(await task({ signal: work.signal, onProgress }).then(() => '', causeOf), true);
  }

  private async add(subject: Subject): Promise<void> {
    const present = this.state[subject];
    if (present.length >= MAX_SUBJECTS[subject])
      throw new InputError(`A view takes at most ${MAX_SUBJECTS[subject]} ${subject}.`);
    const others = this.tracked?.suggestions[subject].filter((each) => !present.includes(each)) ?? [];
    const chosen = await pickSubject(subject, others);
    if (chosen && !present.includes(chosen)) await this.read({ [subject]: [...present, chosen] });
  }

  private async correct({
    sentence: at,
    statement,
    character,
    stance,
  }: FromBeliefsView & { kind: 'correct' }): Promise<void> {
    if (!this.tracked) return;
    const [{ statements, characters }, { surroundings }] = [this.scene, this.tracked];
    const cell = { at, statement: itemAt(statements, statement), character: characters[character ?? -1], stance };
    try {
      await this.services.projects.editFor(await this.document(), ({ beliefs }, file): ProjectChange[] => {
        const own = beliefs.filter((each) => each.file === file);
        const { removed, added } = correctCell(own, surroundings, cell);
        return [
          ...entryRemovals('beliefs', beliefs, (each) => removed.includes(each)),
          ...added.map((each): ProjectChange => [['beliefs', -1], { file, ...each }]),
        ];
      });
    } finally {
      await this.loadCorrections();
    }
  }

  private async loadCorrections(): Promise<void> {
    const { beliefs } = await this.services.projects.rulesOf(await this.document());
    this.corrections = this.tracked ? placeCorrections(beliefs, this.tracked.surroundings) : [];
    if (this.tracked) this.save({ span: this.tracked.span });
    this.show();
  }

  private async insert(text: string): Promise<void> {
    if (!this.tracked || this.tracked.isEdited)
      throw new UndertoneError('The scene has changed since, so it was left as it is.');
    const document = await this.document();
    const [edit, place] = [new vscode.WorkspaceEdit(), document.positionAt(this.tracked.span.end)];
    edit.insert(document.uri, place, ` ${text}`);
    if (!(await vscode.workspace.applyEdit(edit))) throw new UndertoneError('The editor refused the change.');
    await revealBeside(this.panel, document.uri, place, true);
  }

  private show(): void {
    const { scene, reading, tracked, work } = this;
    const isBehind = !tracked || tracked.isEdited || reading?.evidence.length !== scene.sentences.length;
    this.post({
      kind: 'beliefs',
      title: vscode.workspace.asRelativePath(vscode.Uri.parse(this.state.uri)),
      scene,
      timelines: reading ? timelinesOf(scene, reading, this.corrections) : [],
      accuracy: reading ? describeAccuracy(reading.accuracy, reading.writer) : '',
      status: this.status || (tracked?.isEdited ? 'The scene has changed since it was read.' : ''),
      remedy: work ? 'cancel' : isBehind ? 'read' : undefined,
      continued: this.continued,
    });
  }
}
