/**
 * The first-order questions of three public sets, as pairs of statements. This conversion was fixed before any probe was
 * trained, and nothing is trained or tuned on these sets.
 */
import { itemAt } from '../../src/base/lists';
import type { Scene } from '../../src/features/beliefs/types';
import { sample } from './corpora';
import { readCsv, readLines, readTsv, ROOT } from './files';

export interface BeliefQuestion {
  readonly story: string;
  readonly character: string;
  readonly believed: string;
  readonly rival: string;
  /** Whether the character is mistaken. `tom_expert` does not say. */
  readonly isFalse?: boolean;
  /** If the story is already in sentences. */
  readonly scene?: Scene;
}

const TOMI_OF_EACH_KIND = 60;

/** A seeded sample with as many false beliefs as true ones. In the whole set only a fifth are false. */
export function tomiQuestions(data: string): BeliefQuestion[] {
  const questions: BeliefQuestion[] = [];
  let lines: string[] = [];
  for (const line of readLines(data, 'tomi', 'fb_all_val.txt')) {
    const [text = '', answer] = line.replace(/^\d+ /, '').replaceAll('_', ' ').split('\t');
    if (answer === undefined) {
      lines.push(text.replace(/\.?$/, '.'));
      continue;
    }
    const story = lines.join(' ');
    lines = [];
    const [, character, thing] = /^Where will (\w+) look for the (.+)\?$/.exec(text) ?? [];
    if (!character || !thing) continue;
    const places = Array.from(story.matchAll(new RegExp(`he ${thing} (?:is in|to) the ([^.]+)`, 'g')), ([, at]) => at);
    const other = places.find((place) => place !== answer);
    if (!other) continue;
    const [believed, rival] = [`The ${thing} is in the ${answer}.`, `The ${thing} is in the ${other}.`];
    questions.push({ story, character, believed, rival, isFalse: answer !== places.at(-1) });
  }
  return [false, true].flatMap((kind) =>
    sample(
      questions.filter(({ isFalse }) => isFalse === kind),
      TOMI_OF_EACH_KIND,
    ),
  );
}

type Column = 'story_index' | 'story' | 'prompt' | 'question' | 'short_answer' | 'question_type';

/** All 120. In each story the first character is right, and the second mistaken. */
export function challengeQuestions(data: string): BeliefQuestion[] {
  return ['Sally-Anne', 'Smarties'].flatMap((test) => {
    const rows = readCsv<Column>(data, 'tomchallenges', `${test}_prompt.csv`);
    const firstOrder = rows.filter((row) => row.question_type.startsWith('1st'));
    return firstOrder.map((row): BeliefQuestion => {
      const [, character = '', noun = ''] =
        /would (\S+) (?:look for|expect to find in) the (.+)\?$/.exec(row.question) ?? [];
      const statementOf = ({ short_answer: given }: typeof row) => {
        const answer = given.trim().replace(/\.$/, '');
        const article = /^[aeiou]/.test(answer) ? 'an' : 'a';
        return test === 'Smarties' ? `The ${noun} contains ${article} ${answer}.` : `The ${noun} is in the ${answer}.`;
      };
      const other = firstOrder.filter((each) => each.story_index === row.story_index && each !== row);
      return {
        story: test === 'Smarties' ? row.prompt : row.story,
        character,
        believed: statementOf(row),
        rival: statementOf(itemAt(other, 0)),
        isFalse: row.question_type === '1stB',
      };
    });
  });
}

/** Those that ask which of two things a character believes. The statements in beliefs/expert.tsv are model-written. */
export function expertQuestions(data: string): BeliefQuestion[] {
  return readTsv(ROOT, 'bench', 'data', 'beliefs', 'expert.tsv')
    .slice(1)
    .map(([file = '', row, character = '', believed = '', rival = '']) => {
      const [story = ''] = itemAt(readLines(data, 'tom_expert', `${file}.csv`), Number(row) - 1).split(';');
      return { story, character, believed, rival };
    });
}
