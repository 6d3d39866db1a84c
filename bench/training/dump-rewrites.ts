/**
 * Writes the example rewrites as the tokens that a writer will see, a source a line. An example that the product would
 * refuse to offer is left out, and named on standard error.
 */
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { InputError } from '../../src/base/errors';
import { isBuiltIn } from '../../src/emotion/emotions';
import { objectionTo } from '../../src/features/rewrite/objections';
import { originalOf } from '../../src/features/rewrite/original';
import { END, requestPrompt, sourcePrompt } from '../../src/features/rewrite/rewrite-prompt';
import { LABELS, readTsv } from '../data/files';
import { directionNamed } from '../data/rewrites';
import { shippedEngine } from '../engine';

const EXAMPLES = join(LABELS, 'rewrites');

async function main(): Promise<void> {
  const { output } = new Command().requiredOption('--output <file>').parse().opts<{ output: string }>();
  const scorer = await (await shippedEngine()).openScorer();
  const { vocabulary } = scorer;
  const rows = readdirSync(EXAMPLES)
    .sort()
    .flatMap((name) => readTsv(EXAMPLES, name));
  const sources: { prompt: number[]; rewrites: { request: number[]; answer: number[] }[] }[] = [];
  let source = { text: '', before: '' };
  for (const [label = '', text = '', before = ''] of rows) {
    if (label === 'source') {
      source = { text, before };
      sources.push({ prompt: vocabulary.encode(sourcePrompt(text, source)), rewrites: [] });
      continue;
    }
    const target = directionNamed(label);
    if (!isBuiltIn(target.emotion)) throw new InputError(`"${label}" is not an aim.`);
    const objection = objectionTo(await originalOf(scorer, source.text, source, target), text);
    const rewrite = { request: vocabulary.encode(requestPrompt(target)), answer: vocabulary.encode(` ${text}${END}`) };
    if (objection) console.error([objection, label, source.text, text].join('\t'));
    else sources.at(-1)?.rewrites.push(rewrite);
  }
  const kept = sources.filter(({ rewrites }) => rewrites.length > 0);
  writeFileSync(output, kept.map((each) => `${JSON.stringify(each)}\n`).join(''));
  console.log(`${String(kept.flatMap(({ rewrites }) => rewrites).length)} rewrites of ${String(kept.length)} sources`);
}

void main();
