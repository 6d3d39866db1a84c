export const MODEL_SIZES = ['small', 'medium', 'large'] as const;

export type ModelSize = (typeof MODEL_SIZES)[number];

/** The backbone whose first layers are the scorer. */
export const SCORER_SIZE: ModelSize = 'small';
