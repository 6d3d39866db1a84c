import { bookText } from '../../../scripts/steps/chapters';
import { readProse } from '../../../src/documents/prose/prose';
import { evidenceIn } from '../../../src/features/beliefs/read-scene';
import { sceneSentences } from '../../../src/features/beliefs/scene';
import { cpuName, secondsTaken } from '../../timing';
import type { Cell, Section } from '../section';
import type { BeliefEvaluation } from './evaluation';

const OPENING = 'When Mary Lennox was sent';
const ASKED = { characters: ['Mary'], statements: ['The Ayah is dead.'] };

export async function measureSceneSpeed({ data, engine, writers }: BeliefEvaluation): Promise<Section> {
  const book = bookText(`${data}/gutenberg/the-secret-garden_113.txt`);
  const sentencesOf = (words: number) => {
    const source = new RegExp(`${OPENING}(?:\\s+\\S+){${String(words - 5)}}`).exec(book)?.[0] ?? '';
    return sceneSentences(readProse(source, 'text')).map(({ text }) => text);
  };
  const rows: Cell[][] = [];
  for (const { inspector, probes } of writers) {
    await inspector.close();
    const generator = await engine.openGenerator(probes.size);
    const read = (words: number) =>
      secondsTaken(() => evidenceIn(generator, probes, { ...ASKED, sentences: sentencesOf(words) }));
    const bare = await secondsTaken(() =>
      generator.begin('continue', generator.vocabulary.encode(sentencesOf(300).join(' '))),
    );
    const [short, long] = [await read(300), await read(3000)];
    await generator.close();
    rows.push([`\`${probes.size}\``, ...[bare, short, long].map((seconds) => seconds.toFixed(1))]);
  }
  const caption = `Seconds for the opening of The Secret Garden, one character and one statement, with the writer loaded. One run on ${cpuName()}.`;
  return {
    tables: [{ caption, columns: ['Writer', '300 words, no questions', '300 words', '3,000 words'], rows }],
  };
}
