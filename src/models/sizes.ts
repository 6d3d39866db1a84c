export const MODEL_SIZES = ['small', 'medium', 'large'] as const;

export type ModelSize = (typeof MODEL_SIZES)[number];

/** The backbone whose first layers are the reader. */
export const READER_SIZE: ModelSize = 'small';
