/** Saves the shipped int8 scorer's view of every prefix, for the bands to be fitted on. Run it again to resume. */
import { appendFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { itemAt } from '../../src/base/lists';
import { alone, type Passage } from '../../src/emotion/passage';
import { GENRES } from '../../src/emotion/reference';
import { PassageReader } from '../../src/models/runtime/passage-reader';
import { Tokenizer } from '../../src/models/runtime/tokenizer';
import { SCORER_SIZE } from '../../src/models/sizes';
import { corpus, otherCorpus, writtenCorpus } from '../data/corpora';
import { readTsv } from '../data/files';
import { shippedEngine } from '../engine';

const SENTENCES = {
  train: { fiction: 11_000, conversation: 3500, reviews: 2500, speeches: 1400 },
  dev: { fiction: 4800, conversation: 2000, reviews: 1800, speeches: 1300 },
};
const OTHER_SENTENCES = 1500;
const WRITTEN_SENTENCES = 3500;
/** One training sentence in this many loses its context, since they may be read with `--context off`. */
const ALONE_EVERY = 12;

/** Steering asks for the bands in the middle of a word too. */
class EveryToken extends Tokenizer {
  override sentence(text: string) {
    const { tokens } = super.sentence(text);
    return { tokens, wordEnds: tokens.map((_, index) => index + 1) };
  }
}

/** A row for each token in NAME.f32, and each sentence's length and word ends in NAME.json, which is written last. */
async function dump(
  reader: PassageReader,
  words: Tokenizer,
  path: string,
  passages: readonly Passage[],
): Promise<void> {
  rmSync(`${path}.f32`, { force: true });
  const sentences: { length: number; wordEnds: readonly number[] }[] = [];
  for await (const { prefixes, scored, places } of reader.read(passages, { prefixes: true })) {
    const { hidden, logits, taken, state, log_length } = scored;
    const rows = prefixes.flatMap((_, row) =>
      [hidden, logits, taken, state, log_length].map(
        ({ data, dims: [, width = 0] }) => new Uint8Array(data.buffer, data.byteOffset + 4 * row * width, 4 * width),
      ),
    );
    appendFileSync(`${path}.f32`, Buffer.concat(rows));
    for (const { index, start, end } of places)
      sentences.push({ length: end - start, wordEnds: words.sentence(itemAt(passages, index).text).wordEnds });
  }
  writeFileSync(`${path}.json`, JSON.stringify(sentences));
}

async function main(): Promise<void> {
  const options = new Command()
    .requiredOption('--data <folder>', 'the public data sets')
    .requiredOption('--output <folder>')
    .option('--only <sets...>', 'such as fiction-train, to share the work among processes')
    .option('--share <share>', 'of the full amount of text, for a quick trial', Number, 1)
    .option('--threads <count>', 'for the model', Number)
    .parse()
    .opts<{ data: string; output: string; only?: string[]; share: number; threads?: number }>();
  const { data, share } = options;
  const sets = new Map<string, () => Passage[]>();
  for (const genre of GENRES) {
    sets.set(`${genre}-dev`, () => corpus(data, genre, 'dev', share * SENTENCES.dev[genre]));
    sets.set(`${genre}-train`, () =>
      corpus(data, genre, 'train', share * SENTENCES.train[genre]).map((passage, index) =>
        index % ALONE_EVERY === 0 ? alone(passage.text) : passage,
      ),
    );
  }
  sets.set('other-train', () => otherCorpus(data, share * OTHER_SENTENCES));
  sets.set('written-train', () => writtenCorpus(share * WRITTEN_SENTENCES));
  // Whole comments with their labels, from which the weak emotions are found.
  sets.set('goemotions', () => {
    const rows = readTsv(data, 'goemotions', 'dev.tsv');
    return rows.slice(0, share * rows.length).map(([text = '']) => alone(text));
  });

  mkdirSync(options.output, { recursive: true });
  const engine = await shippedEngine({ threads: options.threads });
  const { tokenizer, encoder, scoreHead } = await engine.openReader();
  const reader = new PassageReader(new EveryToken(engine.store.backboneFolder(SCORER_SIZE)), encoder, scoreHead);
  for (const [name, passages] of sets) {
    if (options.only?.includes(name) === false) continue;
    const path = join(options.output, name);
    if (!existsSync(`${path}.json`)) await dump(reader, tokenizer, path, passages());
    console.log(`${name} is saved`);
  }
}

void main();
