/** The scenes of models/beliefs/stories, whose README has the format. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { itemAt, lastOf } from '../../src/base/lists';
import type { Scene } from '../../src/features/beliefs/types';
import type { BeliefQuestion } from './belief-questions';
import { readText, ROOT } from './files';

export interface LabelledSentence {
  readonly text: string;
  /** Each of these has a symbol for each statement. */
  readonly says: string;
  readonly truth: string;
  readonly people: readonly { readonly takesIn: string; readonly onHand: string; readonly believes: string }[];
}

export interface LabelledScene {
  readonly source: string;
  readonly characters: readonly string[];
  readonly statements: readonly string[];
  readonly sentences: readonly LabelledSentence[];
}

const FOLDER = join(ROOT, 'models', 'beliefs', 'stories');

export function labelledScenes(split: 'train' | 'dev' | 'test'): LabelledScene[] {
  const files = readdirSync(FOLDER).filter((name) => name.startsWith(split));
  return files.sort().flatMap((source) =>
    readText(FOLDER, source)
      .trim()
      .split(/\r?\n\r?\n/)
      .map((block) => {
        const [names = '', first = '', second = '', ...lines] = block.split(/\r?\n/);
        const statements = [first.slice(2), second.slice(2)];
        return { source, characters: names.slice(2).split(' | '), statements, sentences: lines.map(sentenceOf) };
      }),
  );
}

export function sceneOf({ sentences, characters, statements }: LabelledScene): Scene {
  return { sentences: sentences.map(({ text }) => text), characters, statements };
}

/** For each character who ends by believing one of the two statements. */
export function finalQuestions(labelled: LabelledScene): BeliefQuestion[] {
  const [scene, { people, truth }] = [sceneOf(labelled), lastOf(labelled.sentences)];
  return people.flatMap(({ believes }, who) => {
    const at = believes.indexOf('T');
    if (at < 0) return [];
    const [believed, rival] = [itemAt(scene.statements, at), itemAt(scene.statements, 1 - at)];
    const character = itemAt(scene.characters, who);
    return { scene, story: scene.sentences.join(' '), character, believed, rival, isFalse: truth[at] === 'F' };
  });
}

function sentenceOf(line: string): LabelledSentence {
  const [says = '', truth = '', first = '', second = '', ...words] = line.split(' ');
  const people = [first, second].map((code) => ({
    takesIn: code.charAt(0),
    onHand: code.charAt(1),
    believes: code.slice(2),
  }));
  return { text: words.join(' '), says, truth, people };
}
