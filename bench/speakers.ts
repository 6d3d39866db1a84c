/**
 * How well speakers are found where no tag names them: `npx tsx bench/speakers.ts BOOK.txt…`. One named tag in five is
 * hidden at a time, and is the answer. Authors name a speaker where it is least clear, so these are the hard cases.
 */
import { readFileSync } from 'node:fs';
import { highest } from '../src/base/lists';
import { ProseDocument } from '../src/documents/prose/prose-document';
import { sourceOf } from '../src/documents/source';
import { castOf } from '../src/features/book/cast';
import { pronounsOf, speakersOf, type Part } from '../src/features/book/speakers';
import { speechOf } from '../src/features/book/speech';
import { UNKNOWN } from '../src/features/book/types';

const FOLDS = 5;
const tally = () => ({ asked: 0, answered: 0, right: 0, commonest: 0 });
const trials = { 'Tag removed': tally(), 'Name made "he" or "she"': tally() };
const paragraphs = { all: 0, tagged: 0, attributed: 0 };

for (const path of process.argv.slice(2)) {
  const document = new ProseDocument(sourceOf(readFileSync(path), path), 'text');
  const parts = Array.from(document.paragraphs(), (each): Part => ({ ...speechOf(each), scene: each.scene }));
  const cast = castOf(
    parts.flatMap(({ tagged }) => tagged ?? []),
    new Map(),
  );
  const pronouns = pronounsOf(parts, cast);
  const speakers = speakersOf(parts, cast, pronouns);
  const named = [...parts.keys()].filter((index) => parts[index]?.tagged !== undefined && speakers[index] !== UNKNOWN);
  const counts = new Map<string | undefined, number>();
  for (const index of named) counts.set(speakers[index], (counts.get(speakers[index]) ?? 0) + 1);
  const commonest = highest([...counts], 1, ([, count]) => count)[0]?.[0];
  paragraphs.all += speakers.filter(Boolean).length;
  paragraphs.tagged += named.length;
  paragraphs.attributed += speakers.filter((speaker) => speaker && speaker !== UNKNOWN).length;

  Object.values(trials).forEach((trial, withPronoun) => {
    const pronounAt = (index: number) => (withPronoun ? pronouns.get(speakers[index] ?? '') : undefined);
    for (let fold = 0; fold < FOLDS; fold++) {
      const hidden = new Set(named.filter((index, at) => at % FOLDS === fold && (!withPronoun || pronounAt(index))));
      const masked = parts.map((part, index) =>
        hidden.has(index) ? { ...part, tagged: undefined, actors: [], pronoun: pronounAt(index) } : part,
      );
      const guesses = speakersOf(masked, cast, pronouns);
      for (const index of hidden) {
        trial.asked++;
        trial.answered += Number(guesses[index] !== UNKNOWN);
        trial.right += Number(guesses[index] === speakers[index]);
        trial.commonest += Number(commonest === speakers[index]);
      }
    }
  });
}

const share = (part: number, whole: number) => `${((100 * part) / whole).toFixed(0)}%`;
console.log(
  `${String(paragraphs.all)} paragraphs of speech: ${share(paragraphs.tagged, paragraphs.all)} have a named tag, and ${share(paragraphs.attributed, paragraphs.all)} get a speaker.`,
);
for (const [name, { asked, answered, right, commonest }] of Object.entries(trials))
  console.log(
    `${name}: of ${String(asked)}, ${share(answered, asked)} answered, ${share(right, answered)} of them rightly. The commonest speaker is right for ${share(commonest, asked)}.`,
  );
