import * as vscode from 'vscode';
import { isGenre } from '../../emotion/reference';
import type { ViewSettings } from '../../features/hints/types';
import { DEFAULT_ALPHA } from '../../features/rewrite/types';
import { MODEL_SIZES, type ModelSize } from '../../models/sizes';
import { isEmotion } from './models/known-emotions';

const HINT_STYLES = ['quiet', 'lane', 'tint', 'off'] as const;

export type HintStyle = (typeof HINT_STYLES)[number];

export interface Settings extends ViewSettings {
  readonly style: HintStyle;
  readonly hover: boolean;
  readonly include: readonly string[];
  readonly exclude: readonly string[];
  readonly alpha: number;
  /** Undefined for the largest installed. */
  readonly writer?: ModelSize;
  readonly personas: readonly string[];
  readonly modelFolder: string;
  readonly endpoint: string;
}

/** settings.json can hold anything, so a value of the wrong kind counts as the default. */
export function readSettings(document?: vscode.TextDocument | vscode.Uri): Settings {
  const section = vscode.workspace.getConfiguration('undertone', document);
  const value = (key: string) => section.get<unknown>(key);
  const text = (key: string) => [value(key)].find((item) => typeof item === 'string') ?? '';
  const list = (key: string) => [value(key)].flat().filter((item) => typeof item === 'string');
  const alpha = value('rewrite.alpha');
  return {
    emotion: [value('emotion')].find(isEmotion) ?? 'valence',
    genre: [value('compareWith')].find(isGenre) ?? 'fiction',
    style: HINT_STYLES.find((style) => style === value('hints.style')) ?? 'quiet',
    hover: value('hints.hover') !== false,
    include: list('files.include'),
    exclude: list('files.exclude'),
    alpha: typeof alpha === 'number' && alpha > 0 && alpha <= 1 ? alpha : DEFAULT_ALPHA,
    writer: MODEL_SIZES.find((size) => size === value('rewrite.writer')),
    personas: list('personas'),
    modelFolder: text('model.folder'),
    endpoint: text('model.endpoint'),
  };
}

/** Changes a setting where it is in force, so that the change shows. */
export async function changeSetting(key: 'emotion' | 'hints.style' | 'rewrite.writer', value: string): Promise<void> {
  const section = vscode.workspace.getConfiguration('undertone');
  await section.update(key, value, section.inspect(key)?.workspaceValue === undefined);
}
