import type { SentenceInContext } from './passage';
import type { Reading, ReadOptions, Scorer } from './scorer';

export interface ReadSentence extends SentenceInContext {
  readonly reading: Reading;
}

/** Enough sentences for the scorer to batch by length, and few enough for results to keep coming. */
const SENTENCES_PER_CHUNK = 400;

/** Reads the sentences of each item that can be scored, and gives the items back in order, a chunk at a time. */
export async function* readInOrder<Item>(
  scorer: Scorer,
  items: AsyncIterable<Item> | Iterable<Item>,
  sentencesOf: (item: Item) => readonly SentenceInContext[],
  options: ReadOptions,
): AsyncGenerator<{ item: Item; read: ReadSentence[] }[]> {
  let chunk: { item: Item; sentences: SentenceInContext[] }[] = [];
  let size = 0;
  const flush = async () => {
    const passages = chunk.flatMap(({ sentences }) => sentences.map(({ context, text }) => ({ context, text })));
    const readings = passages.length > 0 ? await scorer.read(passages, options) : [];
    let next = 0;
    const result = chunk.map(({ item, sentences }) => ({
      item,
      read: sentences.map((sentence) => ({ ...sentence, reading: readings[next++] ?? {} })),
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
