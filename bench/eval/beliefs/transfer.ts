import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stemOf, stemsIn, wordsIn } from '../../../src/base/lexicon';
import { groupBy, itemAt, lastOf, mean } from '../../../src/base/lists';
import { bootstrap } from '../../../src/base/statistics/bootstrap';
import { readProse } from '../../../src/documents/prose/prose';
import { evidenceIn, rulesOf } from '../../../src/features/beliefs/read-scene';
import { sceneSentences } from '../../../src/features/beliefs/scene';
import { timelinesOf } from '../../../src/features/beliefs/timelines';
import type { BeliefAccuracy, Scene, Timeline } from '../../../src/features/beliefs/types';
import { challengeQuestions, expertQuestions, tomiQuestions, type BeliefQuestion } from '../../data/belief-questions';
import { finalQuestions, labelledScenes } from '../../data/scenes';
import { shareOf } from '../evaluation';
import { percent, type Cell, type Figure, type Section } from '../section';
import type { BeliefEvaluation } from './evaluation';

type Answered = BeliefQuestion & { readonly credit: number };

/** The product labels a writer experimental if it is less accurate than this on ToMi or ToMChallenges. */
const EXPERIMENTAL_BELOW = { all: 0.75, eachKind: 0.6 };
/** Values of `isFalse`: all beliefs, true ones and false ones. */
const KINDS = [undefined, false, true];
const BASELINE = 'the latest mention';

export async function timelinesWith(
  { inspector, probes }: BeliefEvaluation['writers'][number],
  scene: Scene,
): Promise<Timeline[]> {
  const evidence = await evidenceIn(inspector, probes, scene);
  return timelinesOf(scene, { evidence, rules: rulesOf(probes.tensors) });
}

/** A tie earns a half. */
const creditOf = (believed: number, rival: number) => (Math.sign(believed - rival) + 1) / 2;

async function answered(
  writer: BeliefEvaluation['writers'][number],
  questions: readonly BeliefQuestion[],
): Promise<Answered[]> {
  const all: Answered[] = [];
  for (const [story, own] of groupBy(questions, (question) => question.story)) {
    const characters = [...new Set(own.map(({ character }) => character))];
    const statements = [...new Set(own.flatMap(({ believed, rival }) => [believed, rival]))].sort();
    const sentences = sceneSentences(readProse(story, 'text')).map(({ text }) => text);
    const timelines = await timelinesWith(writer, itemAt(own, 0).scene ?? { sentences, characters, statements });
    for (const question of own) {
      const asked = question.scene ?? { characters, statements };
      const chanceOf = (statement: string) => {
        const timeline = itemAt(timelines, asked.statements.indexOf(statement));
        return lastOf(itemAt(timeline.characters, asked.characters.indexOf(question.character))).yes;
      };
      all.push({ ...question, credit: creditOf(chanceOf(question.believed), chanceOf(question.rival)) });
    }
  }
  return all;
}

/** The statement whose own words come last in the story. */
function byLatestMention(question: BeliefQuestion): Answered {
  const words = wordsIn(question.story).map(stemOf);
  const placeOf = (own: string, other: string) =>
    words.findLastIndex((stem) => stemsIn(own).has(stem) && !stemsIn(other).has(stem));
  const { believed, rival } = question;
  return { ...question, credit: creditOf(placeOf(believed, rival), placeOf(rival, believed)) };
}

/** Stories are what is resampled. */
function accuracyOf(all: readonly Answered[], kind?: boolean): Figure {
  const stories = [
    ...groupBy(
      all.filter(({ isFalse }) => kind === undefined || isFalse === kind),
      ({ story }) => story,
    ).values(),
  ];
  return percent(bootstrap(stories, (drawn) => mean(drawn.flat().map(({ credit }) => credit))));
}

export async function measureTransfer({ data, split, share, writers, output }: BeliefEvaluation): Promise<Section> {
  const own = {
    name: 'model-written scenes',
    questions: shareOf(labelledScenes(split), share).flatMap(finalQuestions),
  };
  const publicSets = () => [
    { name: 'ToMi', questions: shareOf(tomiQuestions(data), share), decidesLabel: true },
    { name: 'ToMChallenges', questions: shareOf(challengeQuestions(data), share), decidesLabel: true },
    { name: "experts' stories", questions: expertQuestions(data) },
  ];
  const sets: (typeof own & { decidesLabel?: boolean })[] = [...(split === 'test' ? publicSets() : []), own];
  const rows: Cell[][] = [];
  const accuracies: Record<string, BeliefAccuracy> = {};
  for (const { name, questions, decidesLabel } of sets) {
    const isSorted = questions.some(({ isFalse }) => isFalse !== undefined);
    const rowOf = (method: string, all: readonly Answered[]) => [
      name,
      method,
      all.length,
      ...KINDS.map((kind) => (kind === undefined || isSorted ? accuracyOf(all, kind) : '')),
    ];
    const trivial = questions.map(byLatestMention);
    for (const writer of writers) {
      const [{ size }, all] = [writer.probes, await answered(writer, questions)];
      const isWeak = (kind?: boolean) =>
        accuracyOf(all, kind).value < EXPERIMENTAL_BELOW[kind === undefined ? 'all' : 'eachKind'];
      const { sets: earlier = [], isExperimental = false } = accuracies[size] ?? {};
      accuracies[size] = {
        sets: [...earlier, { name, share: Number(accuracyOf(all).value.toFixed(3)) }],
        isExperimental: isExperimental || (decidesLabel === true && KINDS.some(isWeak)),
      };
      rows.push(rowOf(`\`${size}\``, all));
    }
    rows.push(rowOf(BASELINE, trivial));
  }
  mkdirSync(join(output, 'beliefs'), { recursive: true });
  writeFileSync(join(output, 'beliefs', 'accuracy.json'), `${JSON.stringify(accuracies, undefined, 2)}\n`);
  const caption = 'How often the believed statement ranks above its rival at the end of the story. Chance is 50%.';
  return {
    tables: [{ caption, columns: ['Stories', 'Method', 'Questions', 'All', 'True beliefs', 'False beliefs'], rows }],
  };
}
