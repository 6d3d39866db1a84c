import * as vscode from 'vscode';
import type { Activities } from './activities';
import type { FileScope } from './documents/file-scope';
import type { Projects } from './documents/projects';
import type { WriterChooser } from './models/choose-writer';
import type { GeneratorClient } from './models/generator-client';
import type { ModelInstaller } from './models/install-model';
import type { ScorerClient } from './models/scorer-client';
import type { Workers } from './models/workers';

/** What every feature may use. */
export interface Services {
  readonly root: vscode.Uri;
  /** What is kept for the user, in every workspace. */
  readonly memory: vscode.Memento;
  /** A folder of the workspace's own, which may not be there yet. */
  readonly storage: vscode.Uri;
  readonly activities: Activities;
  readonly workers: Workers;
  readonly projects: Projects;
  readonly scope: FileScope;
  readonly scorer: ScorerClient;
  readonly generator: GeneratorClient;
  readonly installer: ModelInstaller;
  readonly writers: WriterChooser;
  /** Ends the processes that hold models. They start again when they are needed, unless it is paused. */
  readonly restart: (paused?: boolean) => Thenable<void>;
}

/** What a feature's `register` gives. */
export interface Feature {
  /** By their ids, without `undertone.` */
  readonly commands: Record<string, (argument?: unknown) => unknown>;
  /** They are disposed of with the extension, and tests reach them by these names. */
  readonly parts?: Record<string, { dispose(): unknown }>;
}
