/**
 * Writes rewrites as the tokens that a writer will see, a source a line. One that the product would refuse to offer is
 * left out, and named on standard error.
 */
import { writeFileSync } from 'node:fs';
import { Argument, Command } from 'commander';
import { groupBy } from '../../src/base/lists';
import { objectionTo } from '../../src/features/rewrite/objections';
import { originalOf } from '../../src/features/rewrite/original';
import { END, requestPrompt, sourcePrompt, VERDICTS } from '../../src/features/rewrite/rewrite-prompt';
import { exampleRewrites, judgedInputs, keyOf, outputs, verdicts, type ExampleRewrite } from '../data/rewrites';
import { shippedEngine } from '../engine';

interface Lesson extends ExampleRewrite {
  readonly verdict?: keyof typeof VERDICTS;
}

/** The writers' own versions of the training inputs. */
function judged(): Lesson[] {
  const [versions, marks] = [groupBy(outputs('train'), ({ id }) => id), verdicts('train')];
  return judgedInputs('train').flatMap((input) =>
    (versions.get(input.id) ?? []).flatMap((version): Lesson[] => {
      const mark = marks.get(keyOf(version));
      const verdict = mark?.keep ? 'keep' : mark?.usable ? 'usable' : 'reject';
      return mark ? [{ source: input, target: input, text: version.text, verdict }] : [];
    }),
  );
}

async function main(): Promise<void> {
  const command = new Command()
    .addArgument(new Argument('<set>').choices(['examples', 'judged']))
    .requiredOption('--output <file>')
    .parse();
  const scorer = await (await shippedEngine()).openScorer();
  const { vocabulary } = scorer;
  const lines: string[] = [];
  let count = 0;
  const all: Lesson[] = command.args[0] === 'judged' ? judged() : exampleRewrites();
  for (const [source, lessons] of groupBy(all, (each) => each.source)) {
    const rewrites = [];
    for (const { target, text, verdict } of lessons) {
      const objection = !verdict && objectionTo(await originalOf(scorer, source.text, source, target), text);
      if (objection) console.error([objection, target.emotion, source.text, text].join('\t'));
      else
        rewrites.push({
          request: vocabulary.encode(requestPrompt(target)),
          answer: vocabulary.encode(` ${text}${END}`),
          imitated: !verdict || verdict === 'keep',
          verdict: verdict ? vocabulary.encode(VERDICTS[verdict])[0] : null,
        });
    }
    const prompt = vocabulary.encode(sourcePrompt(source.text, source));
    if (rewrites.length > 0) lines.push(`${JSON.stringify({ prompt, rewrites })}\n`);
    count += rewrites.length;
  }
  writeFileSync(command.opts<{ output: string }>().output, lines.join(''));
  console.log(`${String(count)} rewrites of ${String(lines.length)} sources`);
}

void main();
