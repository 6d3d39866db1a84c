import * as vscode from 'vscode';
import { Activities } from './activities';
import { apiOf } from './api';
import { BeliefsOpener } from './beliefs/beliefs-opener';
import { BookOpener } from './book/book-opener';
import type { BookPanel } from './book/book-panel';
import { compareBook } from './book/compare';
import { correctNames } from './book/correct-names';
import { exportBook } from './book/export';
import { registerEncodingNotice } from './documents/encoding-notice';
import { FileScope } from './documents/file-scope';
import { Projects } from './documents/projects';
import { registerWordDocuments } from './documents/word-documents';
import { Departures } from './drafting/departures';
import { Landmarks } from './drafting/go-to';
import { toggleIgnored } from './drafting/ignore';
import { setIntent } from './drafting/set-intent';
import { chooseWord } from './hierarchy/choose-word';
import { Personas } from './hierarchy/personas';
import { WheelOpener } from './hierarchy/wheel-panel';
import { chooseEmotion } from './hints/choose-emotion';
import { chooseStyle } from './hints/choose-style';
import { Hints } from './hints/hints';
import { registerHover } from './hints/hover';
import { ChartOpener } from './hints/show-chart';
import { Learning } from './learning/learning';
import { WriterChooser } from './models/choose-writer';
import { ModelInstaller } from './models/install-model';
import { lookForEmotions } from './models/known-emotions';
import { OnDemandWorker } from './models/on-demand-worker';
import { ScorerClient } from './models/scorer-client';
import { currentStore, Workers } from './models/workers';
import { GeneratorClient } from './models/generator-client';
import { notify, notifyFailure } from './notifications';
import { tryOnSample } from './open-sample';
import { registerCodeActions } from './rewrite/code-actions';
import { propose } from './rewrite/propose';
import { Proposer } from './rewrite/proposer';
import { toneDown } from './rewrite/tone-down';
import { showMenu } from './show-menu';
import { StatusItem } from './status';
import { Tables } from './tables/commands';

const PAUSED = 'undertone.paused';

export function activate(context: vscode.ExtensionContext) {
  const activities = new Activities();
  const workers = new Workers(context.asAbsolutePath('models/reader'));
  const projects = new Projects();
  const scope = new FileScope(context.workspaceState, projects);
  const scorer = new ScorerClient(workers, activities, projects, scope);
  const apiWorker = new OnDemandWorker(() => workers.start('api'));
  const generator = new GeneratorClient(workers, activities);
  const installer = new ModelInstaller(scorer, activities, context.globalState);
  const restart = (paused: boolean) => {
    generator.dispose();
    apiWorker.dispose();
    books.current?.book.stop();
    lookForEmotions(currentStore().home);
    scorer.reset(paused);
    return context.workspaceState.update(PAUSED, paused);
  };
  scorer.reset(context.workspaceState.get(PAUSED, false));
  const hints = new Hints(scorer, scope);
  const status = new StatusItem(scorer, scope, activities);
  const chart = new ChartOpener({ root: context.extensionUri, scorer, scope, activities });
  const proposer = new Proposer(generator, scope);
  const writers = new WriterChooser(installer, context.globalState);
  const proposing = { scorer, generator, installer, writers, proposer, activities };
  const drafting = { scorer, installer, activities, projects };
  const landmarks = new Landmarks(drafting);
  const departures = new Departures(scorer, scope, projects);
  const books = new BookOpener({ root: context.extensionUri, workers, scorer, scope, activities });
  const tabling = { root: context.extensionUri, workers, scorer, installer, scope, activities };
  const tables = new Tables(tabling);
  const learning = new Learning(tabling, () => restart(scorer.state.kind === 'paused'));
  const wheel = new WheelOpener(tabling);
  const personas = new Personas({ ...proposing, ...tabling });
  const beliefs = new BeliefsOpener({ ...proposing, root: context.extensionUri, projects });
  const onBook = (run: (book: BookPanel, argument?: unknown) => Promise<void>) => async (argument?: unknown) => {
    const book = await books.needed();
    if (book) await run(book, argument);
  };

  const commands: Record<string, (argument?: unknown) => unknown> = {
    rewrite: (argument) => propose('rewrite', proposing, argument),
    complete: (argument) => propose('complete', proposing, argument),
    toneDown: (argument) => toneDown(proposing, argument),
    stronger: proposer.refine.bind(proposer, 'stronger'),
    gentler: proposer.refine.bind(proposer, 'gentler'),
    moreLikeThis: proposer.refine.bind(proposer, 'similar'),
    keepOpening: proposer.keepOpening.bind(proposer),
    chooseWriter: async () => {
      const writer = await writers.choose();
      if (writer) await generator.prepare(writer);
    },
    showChart: chart.show.bind(chart),
    // A button in an editor's title passes its file, which is seldom the whole book.
    showBook: () => books.show(),
    openBook: (argument) => books.show(argument),
    compareBook: onBook(compareBook),
    exportBook: onBook(exportBook),
    correctNames: onBook((book, argument) => correctNames(book, projects, argument)),
    analyzeTable: (argument) => tables.analyze(argument),
    chooseColumn: (argument) => tables.chooseColumn(argument),
    learnEmotion: (argument) => learning.learn(argument),
    removeEmotion: (argument) => learning.remove(argument),
    showWheel: () => {
      wheel.show();
    },
    chooseWord: (argument) => chooseWord(proposing, argument),
    audit: (argument) => personas.audit(argument),
    readAsPersonas: (argument) => personas.readPassage(argument),
    showBeliefs: (argument) => beliefs.show(argument),
    nextPeak: () => landmarks.goTo('peak', false),
    previousPeak: () => landmarks.goTo('peak', true),
    nextTurn: () => landmarks.goTo('turn', false),
    previousTurn: () => landmarks.goTo('turn', true),
    setIntent: (argument) => setIntent(drafting, argument),
    toggleIgnored: (argument) => toggleIgnored(drafting, argument),
    openSample: (argument) => tryOnSample(context.extensionUri, argument),
    chooseEmotion: (argument) => learning.refresh().then(() => chooseEmotion(scorer, argument)),
    chooseStyle,
    toggleFile: () => vscode.window.activeTextEditor && scope.toggle(vscode.window.activeTextEditor.document),
    togglePause: () => restart(scorer.state.kind !== 'paused'),
    restart: () => restart(false),
    showMenu: () => showMenu(scorer, scope),
    downloadModel: (argument) => installer.choose(argument),
    importModel: (argument) => installer.import(argument),
  };
  context.subscriptions.push(
    ...[
      status,
      chart,
      books,
      hints,
      departures,
      landmarks,
      scorer,
      generator,
      workers,
      scope,
      projects,
      activities,
      proposer,
    ],
    apiWorker,
    learning,
    registerWordDocuments(workers),
    registerEncodingNotice(scope),
    registerHover(scorer, scope),
    registerCodeActions(scorer, scope),
    ...Object.entries(commands).map(([name, run]) =>
      vscode.commands.registerCommand(`undertone.${name}`, reporting(run)),
    ),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration('undertone.model.folder')) void restart(scorer.state.kind === 'paused');
    }),
    scorer.onDidChangeState((state) => {
      if (state.kind === 'failed')
        void notify('error', `Undertone: ${state.cause}`, 'Restart').then((again) =>
          again ? restart(false) : undefined,
        );
      if (state.kind === 'missing') void reporting(() => installer.suggest())();
    }),
  );
  return {
    ...apiOf(apiWorker, scorer),
    internalsForTests: {
      hints,
      scorer,
      workers,
      status,
      chart,
      proposer,
      writers,
      books,
      departures,
      tables,
      wheel,
      personas,
      beliefs,
    },
  };
}

/** A command's failure is shown as its cause, and not as a stack trace. */
function reporting(run: (argument?: unknown) => unknown): (argument?: unknown) => Promise<void> {
  return async (argument) => {
    try {
      await run(argument);
    } catch (error) {
      void notifyFailure(error);
    }
  };
}
