import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import splits from '../../models/training/labels/splits.json';
import { groupBy, mean } from '../../src/base/lists';
import { readProse } from '../../src/documents/prose/prose';
import { CONTEXT_SENTENCES, type Passage } from '../../src/emotion/passage';
import { LABELS, readTsv } from './files';

/** Sentences that were labelled as a reader feels them after those before, each set on its own scale. */

export interface LabelledPassage extends Passage {
  readonly labels: Readonly<Record<string, number>>;
}

export interface LabelledScene {
  readonly file: string;
  readonly number: string;
  readonly sentences: readonly LabelledPassage[];
}

const SCENES = join(LABELS, 'scenes');
const SHOWN_SCENES = join(__dirname, 'shown-scenes');

/** Gives each row the rows before it as its context. */
export function inOrder<Row extends { readonly text: string }>(rows: readonly Row[]): (Row & Passage)[] {
  return rows.map((row, index) => ({
    ...row,
    context: rows.slice(Math.max(0, index - CONTEXT_SENTENCES), index).map(({ text }) => text),
  }));
}

/** From the columns of a table of labels. A cell such as `fear3 grief1` gives a label for each emotion in it. */
export function labelsOf(columns: readonly string[], cells: readonly string[]): Record<string, number> {
  return Object.fromEntries(
    columns.flatMap((column, index): [string, number][] => {
      const cell = cells[index] ?? '';
      if (column !== 'emotions') return [[column, Number(cell)]];
      return Array.from(cell.matchAll(/([a-z]+)(\d)/g), ([, emotion = '', strength]) => [emotion, Number(strength)]);
    }),
  );
}

function scenesIn(folder: string, isWanted: (file: string) => boolean): LabelledScene[] {
  const files = readdirSync(folder).flatMap((name) => (name.endsWith('.tsv') ? basename(name, '.tsv') : []));
  return files
    .filter(isWanted)
    .sort()
    .flatMap((file) => {
      const [columns = [], ...rows] = readTsv(folder, `${file}.tsv`);
      return Array.from(
        groupBy(rows, ([number = '']) => number),
        ([number, own]) => ({
          file,
          number,
          sentences: inOrder(
            own.map((row) => ({ text: row.at(-1) ?? '', labels: labelsOf(columns.slice(0, -1), row) })),
          ),
        }),
      );
    });
}

/** Undertone's own. By default it is all of them. */
export function labelledScenes(split?: 'train' | 'dev' | 'test'): LabelledScene[] {
  const splitOf = (file: string) =>
    (['dev', 'test'] as const).find((each) => splits.scenes[each].includes(file)) ?? 'train';
  return scenesIn(SCENES, (file) => split === undefined || splitOf(file) === split);
}

/** For testing only. They were written and labelled apart from the training scenes. */
export function shownScenes(): LabelledScene[] {
  return scenesIn(SHOWN_SCENES, () => true);
}

/** Story Commonsense. A sentence's label is the share of its characters to whom the raters gave the emotion. */
export function commonsenseStories(data: string): LabelledScene[] {
  const file = 'train.tsv';
  const [[, , ...emotions] = [], ...rows] = readTsv(data, 'story_commonsense', file);
  return Array.from(
    groupBy(rows, ([id = '']) => id.split('__', 1)[0] ?? id),
    ([number, story]) => ({
      file,
      number,
      sentences: Array.from(groupBy(story, ([id]) => id).values(), (characters) => {
        const [text = '', earlier = ''] = characters[0]?.[1]?.split('//') ?? [];
        const context = earlier === 'No Context' ? [] : readProse(earlier, 'text').map((each) => each.text);
        const shares = emotions.map(
          (emotion, at) => [emotion, mean(characters.map((row) => Number(row[at + 2])))] as const,
        );
        return { context, text, labels: Object.fromEntries(shares) };
      }),
    }),
  );
}
