/** Saves the shipped int8 scorer's view of every prefix, for the bands to be fitted on. Run it again to resume. */
import { appendFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { GENRES } from '../../src/emotion/reference';
import type { ScoringParts } from '../../src/models/runtime/onnx-scorer';
import { poolPrefixes } from '../../src/models/runtime/features';
import { corpus, otherCorpus, type Sourced } from '../data/corpora';
import { readLines, readTsv } from '../data/files';
import { shippedEngine } from '../engine';

const SENTENCES = {
  train: { fiction: 60_000, conversation: 8000, reviews: 5500, speeches: 6000 },
  dev: { fiction: 4800, conversation: 2000, reviews: 1800, speeches: 1300 },
};
const OTHER_SENTENCES = 6000;

/** A row for each token in NAME.f32, and each sentence's word ends in NAME.json, which is written last. */
async function dump({ tokenizer, encoder, scoreHead }: ScoringParts, path: string, texts: string[]): Promise<void> {
  rmSync(`${path}.f32`, { force: true });
  const sentences: { index: number; wordEnds: readonly number[] }[] = [];
  for await (const batch of encoder.encode(texts.map((text, index) => ({ index, ...tokenizer.sentence(text) })))) {
    const prefixes = batch.flatMap(({ states }) =>
      poolPrefixes(
        states,
        states.map((_, index) => index + 1),
      ),
    );
    const { hidden, logits, state, log_length } = await scoreHead.run(prefixes);
    const rows = prefixes.flatMap((_, row) =>
      [hidden, logits, state, log_length].map(
        ({ data, dims: [, width = 0] }) => new Uint8Array(data.buffer, data.byteOffset + 4 * row * width, 4 * width),
      ),
    );
    appendFileSync(`${path}.f32`, Buffer.concat(rows));
    sentences.push(...batch.map(({ item: { index, wordEnds } }) => ({ index, wordEnds })));
  }
  writeFileSync(`${path}.json`, JSON.stringify(sentences));
}

async function main(): Promise<void> {
  const options = new Command()
    .requiredOption('--data <folder>', 'the public data sets')
    .requiredOption('--output <folder>')
    .option('--samples <file>', "the writer's own sentences, from sample-writer.ts")
    .option('--share <share>', 'of the full amount of text, for a quick trial', Number, 1)
    .option('--threads <count>', 'for the model', Number)
    .parse()
    .opts<{ data: string; output: string; samples?: string; share: number; threads?: number }>();
  const { data, samples, share } = options;
  const textsOf = (sentences: Sourced[]) => sentences.map(({ text }) => text);
  const sets = new Map<string, () => string[]>();
  for (const split of ['dev', 'train'] as const) {
    for (const genre of GENRES)
      sets.set(`${genre}-${split}`, () => textsOf(corpus(data, genre, split, share * SENTENCES[split][genre])));
  }
  sets.set('other-train', () => textsOf(otherCorpus(data, share * OTHER_SENTENCES)));
  if (samples) sets.set('writer-train', () => readLines(samples));
  // Whole comments with their labels, from which the weak emotions are found.
  sets.set('goemotions', () => {
    const rows = readTsv(data, 'goemotions', 'dev.tsv');
    return rows.slice(0, share * rows.length).map(([text = '']) => text);
  });

  mkdirSync(options.output, { recursive: true });
  const parts = await (await shippedEngine({ threads: options.threads })).openScoringParts();
  for (const [name, texts] of sets) {
    const path = join(options.output, name);
    if (!existsSync(`${path}.json`)) await dump(parts, path, texts());
    console.log(`${name} is saved`);
  }
}

void main();
