import * as v from 'valibot';
import * as vscode from 'vscode';
import { CONTEXT_MODES, GENRES, type Emotion } from '../../emotion';
import { DEFAULT_ALPHA, isAlpha } from '../../features/rewrite/types';
import { MODEL_SIZES } from '../../models/sizes';
import { isEmotion } from './models/known-emotions';

const HINT_STYLES = ['quiet', 'lane', 'tint', 'off'] as const;

const SOURCES = ['local', 'editor', 'server'] as const;

export type HintStyle = (typeof HINT_STYLES)[number];

/** settings.json can hold anything, so a value of the wrong kind counts as the default. */
export function readSettings(document?: vscode.TextDocument | vscode.Uri) {
  const section = vscode.workspace.getConfiguration('undertone', document);
  const get = <Schema extends v.GenericSchema>(key: string, schema: Schema, usual: v.InferOutput<Schema>) =>
    v.parse(v.fallback(schema, usual), section.get(key));
  const list = (key: string) => [section.get<unknown>(key)].flat().filter((item) => typeof item === 'string');
  return {
    emotion: get('emotion', v.custom<Emotion>(isEmotion), 'valence'),
    /** What the setting says, which may not be installed. */
    askedEmotion: get('emotion', v.pipe(v.string(), v.nonEmpty()), 'valence'),
    genre: get('compareWith', v.picklist(GENRES), 'fiction'),
    context: get('context', v.picklist(CONTEXT_MODES), 'auto'),
    style: get('hints.style', v.picklist(HINT_STYLES), 'quiet'),
    hover: get('hints.hover', v.boolean(), true),
    marksTold: get('hints.told', v.boolean(), false),
    include: list('files.include'),
    exclude: list('files.exclude'),
    alpha: get('rewrite.alpha', v.pipe(v.number(), v.check(isAlpha)), DEFAULT_ALPHA),
    /** Undefined for the largest installed. */
    writer: get('rewrite.writer', v.optional(v.picklist(MODEL_SIZES)), undefined),
    source: get('rewrite.source', v.picklist(SOURCES), 'local'),
    server: get('rewrite.server', v.string(), ''),
    model: get('rewrite.model', v.string(), ''),
    personas: list('personas'),
    modelFolder: get('model.folder', v.string(), ''),
    endpoint: get('model.endpoint', v.string(), ''),
  };
}

/** A workspace cannot say where text is sent. */
const USERS_OWN = ['rewrite.source', 'rewrite.server', 'rewrite.model'];

/** Changes a setting where it is in force, so that the change shows. */
export async function changeSetting(
  key: 'emotion' | `hints.${'style' | 'told'}` | `rewrite.${'writer' | 'source' | 'server' | 'model'}`,
  value: string | boolean,
): Promise<void> {
  const section = vscode.workspace.getConfiguration('undertone');
  await section.update(key, value, USERS_OWN.includes(key) || section.inspect(key)?.workspaceValue === undefined);
}
