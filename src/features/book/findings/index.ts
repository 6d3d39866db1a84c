import type { Study } from '../study';
import type { BookView, Finding } from '../types';
import { intentFindings } from './intent';
import { revisionFindings } from './revision';

/**
 * All that is worth saying of a book whose sentences are all scored, the most useful first. The report takes out those
 * that were dismissed, and shows the first few of the rest.
 */
export function findingsOf(study: Study, view: BookView): Finding[] {
  return [...revisionFindings(study, view), ...intentFindings(study, view)];
}
