/**
 * Writes rewrites as the tokens that a writer will see, a source a line. One that the product would refuse to offer is
 * left out, and named on standard error.
 */
import { writeFileSync } from 'node:fs';
import { Argument, Command } from 'commander';
import { InputError } from '../../src/base/errors';
import { groupBy } from '../../src/base/lists';
import { isBuiltIn } from '../../src/emotion/emotions';
import { objectionTo } from '../../src/features/rewrite/objections';
import { originalOf } from '../../src/features/rewrite/original';
import { END, requestPrompt, showingPrompt, sourcePrompt } from '../../src/features/rewrite/rewrite-prompt';
import type { Vocabulary } from '../../src/models/generator';
import {
  exampleRewrites,
  judgedInputs,
  keyOf,
  outputs,
  shownExamples,
  valueOf,
  verdicts,
  type ExampleRewrite,
} from '../data/rewrites';
import { shippedEngine } from '../engine';

interface Lesson extends ExampleRewrite {
  /** Of one that was judged, from 0 to 1. */
  readonly value?: number;
}

/** In nats. The search seldom finds a version that is less likely, so there is no need to learn that it is poor. */
const RARE = 13;

/** The writer's own versions of those training inputs for which one was kept. */
function judged(): Lesson[] {
  const [versions, marks] = [groupBy(outputs('train'), ({ id }) => id), verdicts('train')];
  return judgedInputs('train').flatMap((input) => {
    const lessons = (versions.get(input.id) ?? []).flatMap(({ text, surprise = 0 }) => {
      const value = valueOf(marks.get(keyOf({ id: input.id, text })));
      return value === 1 || surprise < RARE ? { source: input, target: input, text, value } : [];
    });
    return lessons.some(({ value }) => value === 1) ? lessons : [];
  });
}

/** For the adapter that shows a feeling. */
function shownLines(vocabulary: Vocabulary): string[] {
  return shownExamples().map(({ text, before, versions }) => {
    const request = vocabulary.encode(showingPrompt(text));
    const rewrites = versions.map((version) => ({ request, answer: vocabulary.encode(` ${version}${END}`), value: 1 }));
    return `${JSON.stringify({ prompt: vocabulary.encode(sourcePrompt(text, { before })), rewrites })}\n`;
  });
}

async function main(): Promise<void> {
  const command = new Command()
    .addArgument(new Argument('<set>').choices(['examples', 'judged', 'shown']))
    .requiredOption('--output <file>')
    .parse();
  const scorer = await (await shippedEngine()).openScorer();
  const { vocabulary } = scorer;
  const { output } = command.opts<{ output: string }>();
  if (command.args[0] === 'shown') {
    writeFileSync(output, shownLines(vocabulary).join(''));
    return;
  }
  const lines: string[] = [];
  let count = 0;
  const all: Lesson[] = command.args[0] === 'judged' ? judged() : exampleRewrites();
  for (const [source, lessons] of groupBy(all, (each) => each.source)) {
    const rewrites = [];
    for (const { target, text, value } of lessons) {
      if (!isBuiltIn(target.emotion)) throw new InputError(`"${target.emotion}" is not an aim.`);
      const objection = value === undefined && objectionTo(await originalOf(scorer, source.text, source, target), text);
      if (objection) console.error([objection, target.emotion, source.text, text].join('\t'));
      else
        rewrites.push({
          request: vocabulary.encode(requestPrompt(target)),
          answer: vocabulary.encode(` ${text}${END}`),
          value: value ?? 1,
        });
    }
    const prompt = vocabulary.encode(sourcePrompt(source.text, source));
    if (rewrites.length > 0) lines.push(`${JSON.stringify({ prompt, rewrites })}\n`);
    count += rewrites.length;
  }
  writeFileSync(output, lines.join(''));
  console.log(`${String(count)} rewrites of ${String(lines.length)} sources`);
}

void main();
