/**
 * Has the small writer finish the openings of training sentences, unsteered, so that the bands have seen the kind of
 * text that they will be asked to steer. One sentence a line. Run it again to resume.
 */
import { appendFileSync, existsSync } from 'node:fs';
import { Command } from 'commander';
import { seededRandom } from '../../src/base/random';
import { sampleTail, unwritten } from '../../src/features/rewrite/tail-sampling';
import { completionRules } from '../../src/models/decoding/token-rules';
import { corpus, otherCorpus, sample } from '../data/corpora';
import { readLines } from '../data/files';
import { shippedEngine } from '../engine';

const ENDINGS_PER_OPENING = 12;
const OPENING_WORDS = { least: 2, most: 6 };

async function main(): Promise<void> {
  const { data, output, openings, threads } = new Command()
    .requiredOption('--data <folder>', 'the public data sets')
    .requiredOption('--output <file>')
    .option('--openings <count>', 'to finish', Number, 150)
    .option('--threads <count>', 'for the model', Number)
    .parse()
    .opts<{ data: string; output: string; openings: number; threads?: number }>();
  const sentences = sample([...corpus(data, 'fiction', 'train', openings), ...otherCorpus(data, openings)], openings);
  const engine = await shippedEngine({ threads });
  const [scorer, generator] = [await engine.openScorer(), await engine.openGenerator('small')];
  const { vocabulary } = generator;
  const done = existsSync(output) ? readLines(output) : [];

  for (const [index, { text }] of sentences.entries()) {
    const words = OPENING_WORDS.least + (index % (OPENING_WORDS.most - OPENING_WORDS.least + 1));
    const opening = text.split(' ').slice(0, words).join(' ');
    if (opening === text || done.some((line) => line.startsWith(opening))) continue;
    const session = await generator.begin('continue', vocabulary.encode(opening));
    const target = { emotion: 'valence', tail: 'upper', alpha: 1 } as const;
    const sampler = { session, vocabulary, scorer, target, random: seededRandom(index) };
    const first = unwritten({ quantiles: [] }, target.alpha, ENDINGS_PER_OPENING);
    const lines: string[] = [];
    for await (const endings of sampleTail(sampler, first, completionRules(opening, vocabulary)))
      lines.push(...endings.map((ending) => opening + ending.text));
    appendFileSync(output, lines.map((line) => `${line}\n`).join(''));
    done.push(...lines);
  }
}

void main();
