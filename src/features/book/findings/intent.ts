/** Where the writer's own intents are broken. */
import { groupBy, grouped, highest, itemAt, lastOf, shortened } from '../../../base';
import { describeIntent, type Departure } from '../../../emotion';
import { nameOfScene } from '../book';
import { checkIntents } from '../intents';
import { scoreAt, type ScoredBook } from '../scored-book';
import type { Study } from '../study';
import type { BookView, Finding } from '../types';

/** What a sentence that keeps the intent takes from a passage, to which one that breaks it adds 1. */
const COST_OF_KEEPING = 0.5;
const MAX_QUOTE_LENGTH = 80;

/** For each intent, the passage that breaks it most. Those with the most such sentences come first. */
export function intentFindings(study: Study, view: BookView): Finding[] {
  const { book } = study;
  const byIntent = [...groupBy(checkIntents(study, view).departures, ({ intent }) => intent).values()];
  const broken = byIntent.map((all) => ({ total: all.length, here: densestRun(book, all) }));
  return highest(broken, Infinity, ({ here }) => here.length).map(({ here, total }) => {
    const { index: first, intent } = itemAt(here, 0);
    const count = lastOf(here).index - first + 1;
    const { emotion } = intent;
    const [furthest] = highest(
      here,
      1,
      ({ index, tail }) => (tail === 'upper' ? 1 : -1) * (scoreAt(book, index, emotion) ?? 0),
    );
    const { index, rank } = furthest ?? itemAt(here, 0);
    const quote = shortened(itemAt(book.sentences, index).text, MAX_QUOTE_LENGTH).replace(/^["“‘']|["”’']$/g, '');
    const several = here.length < count ? `${here.length} of ${count} sentences` : `${count} sentences in a row`;
    const breaking = count === 1 ? 'a sentence breaks' : `${several} break`;
    const others = total - here.length;
    const more = others === 0 ? '' : `, as ${others === 1 ? 'does one' : `do ${grouped(others)}`} elsewhere`;
    const scene = nameOfScene(book, itemAt(book.sentences, first).scene);
    const text =
      `In “${scene}”, ${breaking} your intent of ${describeIntent(intent)}${more}. ` +
      `“${quote}” is ${rank} of ${view.genre}.`;
    return { kind: 'intent', text, first, count, emotion };
  });
}

/** The departures of one scene that lie closest together. */
function densestRun({ sentences }: ScoredBook, departures: readonly Departure[]): Departure[] {
  let best = { from: 0, to: 0, weight: 0 };
  let run = best;
  departures.forEach(({ index }, at) => {
    const before = departures[at - 1]?.index ?? -1;
    const carried =
      sentences[before]?.scene === sentences[index]?.scene ? run.weight - COST_OF_KEEPING * (index - before - 1) : 0;
    run = { from: carried > 0 ? run.from : at, to: at + 1, weight: Math.max(0, carried) + 1 };
    if (run.weight > best.weight) best = run;
  });
  return departures.slice(best.from, best.to);
}
