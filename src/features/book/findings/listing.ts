import { itemAt } from '../../../base';
import { nameOfScene } from '../book';
import { describeLines, excerptsOf, rangeOf } from '../passages';
import type { Study } from '../study';
import type { BookReport, Finding, ListedFinding } from '../types';
import { dismissalOf, dismissalsOf } from './dismissals';

const MAX_FINDINGS = 7;
/** So that one kind does not fill the list. */
const MAX_OF_KIND: Partial<Record<Finding['kind'], number>> = { slack: 4, telling: 2 };

/** The first few of some findings that still stand, and all that were dismissed, each with its place. */
export function listFindings(
  { book, project }: Study,
  found: readonly Finding[],
): Pick<BookReport, 'findings' | 'dismissed'> {
  const [findings, dismissed]: [ListedFinding[], ListedFinding[]] = [[], []];
  for (const finding of found) {
    const dismissals = dismissalsOf(book, finding, project.dismissed);
    const range = rangeOf(book, finding);
    const isFull =
      findings.length === MAX_FINDINGS ||
      findings.filter(({ kind }) => kind === finding.kind).length === MAX_OF_KIND[finding.kind];
    if (!range || (dismissals.length === 0 && isFull)) continue;
    (dismissals.length > 0 ? dismissed : findings).push({
      ...finding,
      range,
      scene: nameOfScene(book, itemAt(book.sentences, finding.first).scene),
      lines: describeLines(book, range),
      excerpts: excerptsOf(book, finding),
      dismissals: dismissals.length > 0 ? dismissals : [dismissalOf(book, finding)],
    });
  }
  return { findings, dismissed };
}
