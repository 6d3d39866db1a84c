import { formatScore } from '../../../emotion';
import type { ThemeReport } from '../types';
import { MIN_VALENCE } from './types';

/** For the methods paragraph. */
export function themeMethods({ choice }: ThemeReport): string[] {
  const source = !choice
    ? 'themes (the scored rows did not record their source)'
    : choice.isFound
      ? `themes that were found in the answers${choice.isEdited ? ' and edited by the analyst' : ''}`
      : `the themes of a codebook${choice.isEdited ? ' that the analyst edited' : ''}`;
  return [
    `Answers were split into clauses, which were matched with ${source} by their all-MiniLM-L6-v2 embeddings.`,
    `A row complains of a theme if its strongest remark on it has a valence of ${formatScore('valence', -MIN_VALENCE, 1)} or below,`,
    `and praises it at ${formatScore('valence', MIN_VALENCE, 1)} or above.`,
  ];
}
