/**
 * Writes the findings on some novels, shuffled among random ones, for a judge who knows nothing else of them:
 * `npx tsx bench/judging/findings.ts DATA FOLDER [NOVEL…]`. bench/data/findings/README.md has the judge's instructions.
 */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { main } from '../../scripts/steps/programs';
import { highest, itemAt, seededRandom, sumOf } from '../../src/base';
import { nameOfScene } from '../../src/features/book/book';
import { ModelProvider } from '../../src/models/provider';
import { placedFindings, type PlacedFinding } from '../data/findings';
import { TEST_NOVELS } from '../data/novels';
import { shippedEngine } from '../engine';

/** In characters: of what comes before a passage, and of each of the three samples of a long one. */
const SHOWN = { before: 700, sample: 3000 };

/** The claims have no figures, which would give the random ones away. */
function claimOf({ kind, character = '' }: PlacedFinding): string {
  if (kind === 'slack') return 'The story slackens in this passage.';
  if (kind === 'telling') return 'The narration of this passage names feelings again and again.';
  if (kind === 'level-scene') return 'This scene ends in the mood in which it began, with no turn between.';
  if (kind === 'one-mood') return 'These scenes are all in one mood, dark or bright, without a break.';
  if (kind === 'dropout')
    return `${character} drops out of the story after this scene, for a third of the book or more.`;
  return `${character} is in much the same mood from the first of the book to the last.`;
}

function itemOf(finding: PlacedFinding, number: number): string {
  const { novel, book, first, count, start, end } = finding;
  const { file, scene } = itemAt(book.sentences, first);
  const flowed = (from: number, to: number) =>
    file.source.slice(Math.max(0, from), to).replace(/\s+/g, (space) => (/\n\s*\n/.test(space) ? '\n' : ' '));
  const samples = [start, (start + end - SHOWN.sample) / 2, end - SHOWN.sample].map((at) =>
    flowed(at, at + SHOWN.sample),
  );
  const words = sumOf(book.sentences.slice(first, first + count), ({ text }) => text.split(' ').length);
  return [
    `### ${String(number)}. ${novel}, ${nameOfScene(book, scene)}, ${String(words)} words`,
    `CLAIM: ${claimOf(finding)}`,
    `BEFORE: …${flowed(start - SHOWN.before, start)}`,
    `PASSAGE: ${end - start <= 3 * SHOWN.sample ? flowed(start, end) : samples.join('\n[…]\n')}\n\n`,
  ].join('\n');
}

main(async () => {
  const [data = '', folder = '', ...novels] = process.argv.slice(2);
  const models = new ModelProvider(await shippedEngine());
  const all = [];
  for (const novel of novels.length > 0 ? novels : TEST_NOVELS)
    all.push(...(await placedFindings(models, data, novel)));
  const shuffled = highest(all, Infinity, seededRandom(1));
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'items.txt'), shuffled.map((each, at) => itemOf(each, at + 1)).join(''));
  writeFileSync(
    join(folder, 'keys.tsv'),
    shuffled.map(({ key, isRandom }, at) => `${String(at + 1)}\t${key}\t${String(isRandom)}\n`).join(''),
  );
  await models.close();
});
