import { itemAt } from '../../../base';
import type { ScoredBook } from '../scored-book';
import type { Study } from '../study';
import type { BookView, Finding } from '../types';
import { characterFindings } from './character-arcs';
import { gripOf } from './grip';
import { intentFindings } from './intent';
import { levelSceneFindings, oneMoodFindings } from './moods';
import { revisionFindings } from './revision';
import { overlap } from './runs';
import { slackFindings } from './slack';
import { storyOf } from './story';
import { tellingFindings } from './telling';

/**
 * All that is worth saying of a book whose sentences are all scored, the most useful first. The report takes out those
 * that were dismissed, and shows the first few of the rest.
 */
export function findingsOf(study: Study, view: BookView): Finding[] {
  const ofStory = view.genre === 'fiction' ? storyFindings(study.book) : [];
  return [...revisionFindings(study, view), ...intentFindings(study, view), ...ofStory];
}

/** The strongest of each kind comes before the second of any. */
function storyFindings(whole: ScoredBook): Finding[] {
  const { story: book, places } = storyOf(whole);
  const grip = gripOf(book);
  const [slack, telling] = [slackFindings(book, grip), tellingFindings(book)];
  const level = levelSceneFindings(book, grip).filter((scene) => slack.every((run) => overlap(run, scene) === 0));
  return [
    ...slack.slice(0, 1),
    ...telling.slice(0, 1),
    ...characterFindings(book),
    ...oneMoodFindings(book),
    ...level,
    ...slack.slice(1),
    ...telling.slice(1),
  ].map((finding) => {
    const [first, last] = [itemAt(places, finding.first), itemAt(places, finding.first + finding.count - 1)];
    return { ...finding, first, count: last - first + 1 };
  });
}
