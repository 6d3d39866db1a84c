import * as vscode from 'vscode';
import { PROSE_LANGUAGES } from '../../documents/kinds';
import type { UndertoneApi } from '../library/api';
import { Activities } from './activities';
import { registerBeliefs } from './beliefs/register';
import { registerBook } from './book/register';
import { registerEncodingNotice } from './documents/encoding-notice';
import { FileScope } from './documents/file-scope';
import { Projects } from './documents/projects';
import { registerWordDocuments } from './documents/word-documents';
import { registerDrafting } from './drafting/register';
import { registerHierarchy } from './hierarchy/register';
import { registerHints } from './hints/register';
import { registerLearning } from './learning/register';
import { WriterChooser } from './models/choose-writer';
import { GeneratorClient } from './models/generator-client';
import { ModelInstaller } from './models/install-model';
import { lookForEmotions } from './models/known-emotions';
import { LanguageModels } from './models/language-models';
import { registerModels } from './models/register';
import { ScorerClient } from './models/scorer-client';
import { currentStore, Workers } from './models/workers';
import { log, reportFailure } from './notifications';
import { tryOnSample } from './open-sample';
import { registerRewrite } from './rewrite/register';
import type { Feature } from './services';
import { showMenu } from './show-menu';
import { StatusItem } from './status';
import { registerTables } from './tables/register';

const PAUSED = 'undertone.paused';
const FEATURES = [
  registerModels,
  registerHints,
  registerDrafting,
  registerRewrite,
  registerBook,
  registerTables,
  registerLearning,
  registerHierarchy,
  registerBeliefs,
];

export function activate(context: vscode.ExtensionContext) {
  const activities = new Activities();
  const workers = new Workers(context.asAbsolutePath('models/reader'));
  const projects = new Projects();
  const scope = new FileScope(context.workspaceState, projects);
  const scorer = new ScorerClient(workers, activities, projects, scope);
  const generator = new GeneratorClient(workers, activities);
  const installer = new ModelInstaller(scorer, workers, activities, context.globalState);
  const writers = new WriterChooser(
    installer,
    new LanguageModels(context.globalState, context.secrets),
    context.globalState,
  );
  const restart = (paused = workers.isPaused) => {
    workers.stopModels(paused);
    lookForEmotions(currentStore().emotions);
    scorer.reset();
    return context.workspaceState.update(PAUSED, paused);
  };
  void restart(context.workspaceState.get(PAUSED, false));
  const services = {
    root: context.extensionUri,
    memory: context.globalState,
    storage: context.storageUri ?? context.globalStorageUri,
    activities,
    workers,
    projects,
    scope,
    scorer,
    generator,
    installer,
    writers,
    restart,
  };

  const own: Feature = {
    commands: {
      showMenu: () => showMenu(scorer, scope),
      showLog: () => log.show(),
      openSample: (step) => tryOnSample(context.extensionUri, step),
    },
    parts: { scorer, workers, scope, projects, activities, log, status: new StatusItem(services) },
  };
  const features = [...FEATURES.map((register) => register(services)), own];
  const parts = Object.fromEntries(features.flatMap((feature) => Object.entries(feature.parts ?? {})));
  for (const [name, run] of features.flatMap(({ commands }) => Object.entries(commands)))
    context.subscriptions.push(
      vscode.commands.registerCommand(`undertone.${name}`, (argument: unknown) => reportFailure(() => run(argument))),
    );
  context.subscriptions.push(registerWordDocuments(workers), registerEncodingNotice(scope), ...Object.values(parts));
  void vscode.commands.executeCommand('setContext', 'undertone.proseLanguages', [...PROSE_LANGUAGES.keys()]);
  return { ...apiOf(workers), internalsForTests: { ...services, ...parts } };
}

/** What other extensions get. It never downloads: the user is asked for that by Undertone itself. */
function apiOf(workers: Workers): UndertoneApi {
  const worker = workers.host('api', 'idle');
  const method =
    (name: keyof UndertoneApi) =>
    async (given?: unknown, { signal, ...options }: { signal?: AbortSignal } = {}) =>
      (await worker.call('call', { name, given, options }, { signal })) as never;
  return {
    analyze: method('analyze'),
    score: method('score'),
    rewrite: method('rewrite'),
    complete: method('complete'),
    provenance: method('provenance'),
  };
}
