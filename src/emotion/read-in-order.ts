import type { Sentence } from '../base';
import type { Reading, ReadOptions, Scorer } from './scorer';

export interface ReadSentence extends Sentence {
  readonly reading: Reading;
}

/** Enough sentences for the scorer to batch by length, and few enough for results to keep coming. */
const SENTENCES_PER_CHUNK = 400;

/** Reads the sentences of each item that can be scored, and gives the items back in order, a chunk at a time. */
export async function* readInOrder<Item>(
  scorer: Scorer,
  items: AsyncIterable<Item> | Iterable<Item>,
  sentencesOf: (item: Item) => readonly Sentence[],
  options: ReadOptions,
): AsyncGenerator<{ item: Item; read: ReadSentence[] }[]> {
  let chunk: { item: Item; sentences: Sentence[] }[] = [];
  let size = 0;
  const flush = async () => {
    const texts = [...new Set(chunk.flatMap(({ sentences }) => sentences.map(({ text }) => text)))];
    const readings = texts.length > 0 ? await scorer.read(texts, options) : [];
    const byText = new Map(texts.map((text, index) => [text, readings[index]]));
    const result = chunk.map(({ item, sentences }) => ({
      item,
      read: sentences.map((sentence) => ({ ...sentence, reading: byText.get(sentence.text) ?? {} })),
    }));
    [chunk, size] = [[], 0];
    return result;
  };
  for await (const item of items) {
    const sentences = sentencesOf(item).filter(({ skipped }) => !skipped);
    chunk.push({ item, sentences });
    size += Math.max(1, sentences.length);
    if (size >= SENTENCES_PER_CHUNK) yield await flush();
  }
  if (chunk.length > 0) yield await flush();
}
