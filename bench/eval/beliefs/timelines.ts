import { highest, itemAt, mean } from '../../../src/base/lists';
import { bootstrap } from '../../../src/base/statistics/bootstrap';
import { STANCES, type Stance } from '../../../src/documents/project/project';
import type { Cell as BeliefCell } from '../../../src/features/beliefs/types';
import { labelledScenes, sceneOf, type LabelledScene } from '../../data/scenes';
import { shareOf } from '../evaluation';
import { percent, type Cell, type Section } from '../section';
import type { BeliefEvaluation } from './evaluation';
import { timelinesWith } from './transfer';

/** One statement, for the story or for a character, beside its labels. */
interface Track {
  readonly isStory: boolean;
  readonly labels: readonly Stance[];
  readonly cells: readonly BeliefCell[];
}

type Change = Readonly<{ at: number; from?: Stance; to: string }>;

const stanceOf = (mark = '') => itemAt(STANCES, 'TF?'.indexOf(mark));

async function tracksOf(writer: BeliefEvaluation['writers'][number], scene: LabelledScene): Promise<Track[]> {
  return (await timelinesWith(writer, sceneOf(scene))).flatMap(({ story, characters }, statement) => [
    { isStory: true, cells: story, labels: scene.sentences.map(({ truth }) => stanceOf(truth[statement])) },
    ...characters.map((cells, who) => ({
      isStory: false,
      cells,
      labels: scene.sentences.map(({ people }) => stanceOf(people[who]?.believes[statement])),
    })),
  ]);
}

function labelledChanges({ labels }: Track): Change[] {
  return labels.flatMap((to, at) => {
    const from = labels[at - 1] ?? 'open';
    return to === from ? [] : { at, from, to };
  });
}

const shownChanges = ({ cells }: Track): Change[] => cells.flatMap(({ changesTo: to }, at) => (to ? { at, to } : []));
const isAmong = (others: readonly Change[]) => (own: Change) =>
  others.some(({ at, to }) => to === own.to && Math.abs(at - own.at) <= 1);
const likeliestOf = (cell: BeliefCell) => highest(STANCES, 1, (stance) => cell[stance])[0];

export async function measureTimelines({ split, share, writers }: BeliefEvaluation): Promise<Section> {
  const [changes, verdicts]: [Cell[][], Cell[][]] = [[], []];
  /** It depends on the labels alone, so it is the same for every writer. */
  let baseline: Cell[] = [];
  for (const writer of writers) {
    const scenes: Track[][] = [];
    for (const scene of shareOf(labelledScenes(split), share)) scenes.push(await tracksOf(writer, scene));
    const shareOfAll = (isStory: boolean, marksOf: (track: Track) => boolean[]) => {
      const marks = scenes.map((tracks) => tracks.filter((track) => track.isStory === isStory).flatMap(marksOf));
      return percent(bootstrap(marks, (drawn) => mean(drawn.flat().map(Number))));
    };
    const kinds = [labelledChanges, (track: Track) => labelledChanges(track).filter(({ from }) => from !== 'open')];
    baseline = kinds.map((changesOf) =>
      shareOfAll(false, (track) =>
        changesOf(track).map(({ at }) => Math.abs(at - Math.floor(track.labels.length / 2)) <= 1),
      ),
    );
    const name = `\`${writer.probes.size}\``;
    changes.push([
      name,
      ...kinds.map((changesOf) => shareOfAll(false, (track) => changesOf(track).map(isAmong(shownChanges(track))))),
      shareOfAll(false, (track) => shownChanges(track).map(isAmong(labelledChanges(track)))),
    ]);
    for (const isStory of [true, false]) {
      const rightWhere = (isSure: boolean) =>
        shareOfAll(isStory, ({ cells, labels }) =>
          cells.flatMap((cell, at) => ((cell.verdict !== 'unsure') === isSure ? likeliestOf(cell) === labels[at] : [])),
        );
      const sure = shareOfAll(isStory, ({ cells }) => cells.map(({ verdict }) => verdict !== 'unsure'));
      const constant = STANCES.map((stance) =>
        shareOfAll(isStory, ({ labels }) => labels.map((label) => label === stance)),
      );
      verdicts.push([
        name,
        isStory ? 'true in the story' : 'believed',
        sure,
        rightWhere(true),
        rightWhere(false),
        ...highest(constant, 1, ({ value }) => value),
      ]);
    }
  }
  return {
    tables: [
      {
        caption:
          'A change counts when the timeline marks the same change, sure or not, within one sentence of it. A reversal is a change from believing to disbelieving, or back.',
        columns: ['Writer', 'Changes found', 'Reversals found', 'Shown changes that are real'],
        rows: [...changes, ['No model: the middle sentence', ...baseline, '']],
      },
      {
        caption: 'Every cell of every timeline, among three verdicts.',
        columns: ['Writer', 'Track', 'Sure', 'Right when sure', 'Likeliest right when unsure', 'The commonest verdict'],
        rows: verdicts,
      },
    ],
  };
}
