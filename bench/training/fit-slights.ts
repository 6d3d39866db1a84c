/** Writes models/writers/slights.json, the head by which Tone Down finds a cold slight. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { itemAt } from '../../src/base/lists';
import { fitScorer } from '../../src/features/learning/fit-head';
import { ROOT } from '../data/files';
import { exampleRewrites, slightRows } from '../data/rewrites';
import { shippedEngine } from '../engine';

/** These stand for prose that is no mail, and count a little as free of slights. */
const ORDINARY_SENTENCES = 1000;

async function main(): Promise<void> {
  const engine = await shippedEngine();
  const scorer = await engine.openScorer();
  const featuresOf = async (rows: readonly { text: string }[]) =>
    (
      await scorer.features(
        rows.map(({ text }) => text),
        {},
      )
    ).map(({ features }) => itemAt(features, 0));
  // The mails have mostly cold slights. The examples of toning down add open insults, each beside its civil twin.
  const toned = exampleRewrites().filter(({ target }) => target.emotion === 'harshness' && target.tail === 'lower');
  const rows = [
    ...slightRows('train'),
    ...Array.from(new Set(toned.map(({ source }) => source.text)), (text) => ({ text, isSlight: true })),
    ...toned.map(({ text }) => ({ text, isSlight: false })),
  ];
  const examples = (await featuresOf(rows)).map((features, at) => ({ features, target: Number(rows[at]?.isSlight) }));
  const ordinary = await featuresOf(engine.files.corpus().slice(0, ORDINARY_SENTENCES));
  const weights = fitScorer(examples, ordinary).map((weight) => Number(weight.toPrecision(4)));
  const head = { readerHash: engine.files.hash(), weights };
  writeFileSync(join(ROOT, 'models', 'writers', 'slights.json'), `${JSON.stringify(head)}\n`);
}

void main();
