import { UndertoneError } from '../base';

export const MODEL_SIZES = ['small', 'medium', 'large'] as const;

export type ModelSize = (typeof MODEL_SIZES)[number];

/** The backbone whose first layers are the scorer. A package has those converted, and needs this only as a writer. */
export const SCORER_SIZE: ModelSize = 'small';

/** The sentence embedder, which tells what a clause is about. */
export const THEMES_MODEL = 'themes';

export const MODEL_NAMES = [...MODEL_SIZES, THEMES_MODEL] as const;

export type ModelName = (typeof MODEL_NAMES)[number];

export type Role = 'scorer' | 'generator';

export interface RuntimeStatus {
  /** If not, the models run in WebAssembly. */
  readonly isNative: boolean;
  /** Why the native build, which this package has, is not in use. */
  readonly warning?: string;
}

/** WebAssembly has 4 GB in all, and holds the weights twice while it loads them. */
export function checkFits(size: ModelName, { isNative }: RuntimeStatus): void {
  if (size === 'large' && !isNative)
    throw new UndertoneError(
      'The large model is too large for WebAssembly, which this system has to use. Choose a smaller writer.',
    );
}
