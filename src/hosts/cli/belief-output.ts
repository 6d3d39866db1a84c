import { itemAt, lastOf } from '../../base';
import { rounded } from '../../emotion';
import { timelinesOf } from '../../features/beliefs/timelines';
import {
  describeCharacter,
  VERDICT_WORDS,
  type Cell,
  type Continuations,
  type SceneReading,
} from '../../features/beliefs/types';
import { csvLine, jsonLine, type Printer } from '../../presentation/export/lines';
import type { Case } from './belief-cases';
import type { Format } from './options';
import { printable } from './terminal';
import { TerminalTable } from './terminal-table';

type BeliefRecord = ReturnType<typeof beliefRecords>[number][number] & { readonly continuations?: Continuations };

const CSV_FIELDS = ['start', 'end', 'text', 'holds', 'believed', 'truth', 'belief', 'irony', 'corrected'] as const;

/** What the story has not told is as likely true as false. What a character has no idea of, they do not believe. */
function figuresOf(story: Cell, belief: Cell) {
  return {
    holds: rounded(story.yes + story.open / 2),
    believed: rounded(belief.yes),
    truth: story.verdict,
    belief: belief.verdict,
    irony: belief.isIrony === true,
    corrected: story.isCorrected || belief.isCorrected,
  };
}

/** For each character, a record for each statement. */
export function beliefRecords({ scene, sentences, corrections, ids }: Case, reading: SceneReading) {
  const timelines = timelinesOf(scene, reading, corrections);
  return scene.characters.map((character, who) =>
    timelines.map(({ story, characters }, index) => {
      const timeline = sentences.map((sentence, at) => ({
        ...sentence,
        ...figuresOf(itemAt(story, at), itemAt(itemAt(characters, who), at)),
      }));
      const { holds, believed } = lastOf(timeline);
      const about = { writer: reading.writer, experimental: reading.accuracy.isExperimental };
      return {
        id: ids?.[index],
        character,
        statement: itemAt(scene.statements, index),
        holds,
        believed,
        timeline,
        ...about,
      };
    }),
  );
}

export function beliefPrinter(format: Format): Printer<BeliefRecord> {
  if (format === 'jsonl') return { header: '', print: jsonLine };
  if (format === 'table') return { header: '', print: tableOf };
  let count = 0;
  return {
    header: csvLine(['case', 'character', 'statement', ...CSV_FIELDS, 'writer']),
    print: ({ character, statement, timeline, writer }) => {
      const opening = [++count, character, statement];
      return timeline.map((row) => csvLine([...opening, ...CSV_FIELDS.map((field) => row[field]), writer])).join('');
    },
  };
}

function tableOf({ character, statement, timeline, continuations }: BeliefRecord): string {
  const name = printable(describeCharacter(character));
  const layout = new TerminalTable([
    { title: 'in the story', width: 13, left: true },
    { title: name, width: Math.max(16, name.length), left: true },
    { title: '', width: 5 },
  ]);
  const rows = timeline.map(({ text, holds, believed, truth, belief, irony }) =>
    layout.row(
      [
        `${holds.toFixed(2)} ${VERDICT_WORDS.story[truth]}`,
        `${believed.toFixed(2)} ${VERDICT_WORDS.character[belief]}`,
        irony ? 'irony' : '',
      ],
      text,
    ),
  );
  const continued = Object.entries({ ...continuations }).map(([kind, text]) => layout.row([kind], text));
  return [`${printable(statement)}\n`, layout.header('sentence'), ...rows, ...continued, '\n'].join('');
}
