/**
 * Writes models/books/characters.json: `npx tsx bench/training/fit-characters.ts DATA [HELD_OUT]`. With a pattern for the
 * names of texts to hold out, it writes nothing and prints its accuracy on those.
 *
 * A step's facts depend on what was made of the steps around it. So the first round reads with the right answers, and
 * each later one with the networks of the round before, whose mistakes the next then learns to live with.
 */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { firstIndexWhere, itemAt, mean, seededRandom } from '../../src/base';
import { NO_PROJECT } from '../../src/documents/project/project';
import { outlineOf } from '../../src/features/book/book';
import { attribute, type JudgeOf } from '../../src/features/book/characters/attribution';
import { castOf, NOBODY, type Person } from '../../src/features/book/characters/cast';
import { decide } from '../../src/features/book/characters/decisions';
import { Network, type NetworkWeights } from '../../src/features/book/characters/network';
import { stepsOf, type Step } from '../../src/documents/people/steps';
import { isCalled, labelledNovels, labelledStories, type CharacterLabel, type LabelledText } from '../data/characters';
import { ROOT } from '../data/files';
import { parsedText } from '../data/novels';
import { fitNetwork, type Example } from './ranking-network';

const EPOCHS = [1, 2, 3, 8];
const KINDS = ['speech', 'narration'] as const;

type ByKind<Value> = Record<(typeof KINDS)[number], Value>;

const byKind = <Value>(of: (kind: (typeof KINDS)[number]) => Value): ByKind<Value> => ({
  speech: of('speech'),
  narration: of('narration'),
});
const kindOf = ({ isSpeech }: Step) => (isSpeech ? 'speech' : 'narration');

function prepared({ name, source, labels }: LabelledText) {
  const { paragraphs, sentences } = outlineOf([parsedText(source)], NO_PROJECT);
  const all = stepsOf(paragraphs);
  const answers = new Map<Step, CharacterLabel>();
  for (const step of all) {
    const { start, end } = itemAt(sentences, itemAt(step.sentences, 0));
    const label = labels[firstIndexWhere(labels, (each) => each.end > start + 1)];
    if (label && label.start < end) answers.set(step, label);
  }
  const chapters = new Set([...answers.keys()].map(({ chapter }) => chapter));
  return { name, steps: all.filter(({ chapter }) => chapters.has(chapter)), cast: castOf(all, new Map()), answers };
}

type Text = ReturnType<typeof prepared>;

function isRight(person: Person, label: CharacterLabel): boolean {
  if (person === NOBODY) return isCalled(undefined, label);
  return isCalled(person.name, label) || (person.aliases.has('I') && isCalled('I', label));
}

function examplesOf(texts: readonly Text[], weights?: ByKind<NetworkWeights>) {
  const networks = weights && byKind((kind) => new Network(weights[kind]));
  const found = byKind(() => ({ names: new Map<string, number>(), examples: [] as Example[] }));
  for (const { steps, cast, answers } of texts) {
    const judgeOf: JudgeOf = (step, candidates) => {
      const [label, network, { names, examples }] = [answers.get(step), networks?.[kindOf(step)], found[kindOf(step)]];
      const fitting = candidates.filter((person) => !!label && isRight(person, label));
      // "The baronet" is no good answer where Sir Henry is a candidate.
      const rights = candidates.map(
        (person) => fitting.includes(person) && (!person.isRole || fitting.every(({ isRole }) => isRole)),
      );
      const facts: number[] = [];
      return {
        begin: (count) => network?.begin(count),
        add: (fact, candidate, value) => {
          network?.add(fact, candidate, value);
          if (!label) return;
          if (!names.has(fact)) names.set(fact, names.size);
          facts.push(names.get(fact) ?? 0, candidate, value);
        },
        chances: () => {
          if (rights.includes(true) && rights.includes(false))
            examples.push({ facts: Float32Array.from(facts), isRight: rights });
          const answer = Math.max(0, rights.indexOf(true));
          return network?.chances() ?? rights.map((_, at) => (at === answer ? 0.8 : 0.2 / rights.length));
        },
      };
    };
    attribute(steps, cast, judgeOf);
  }
  return found;
}

function fit(texts: readonly Text[]): ByKind<NetworkWeights> | undefined {
  const random = seededRandom(1);
  return EPOCHS.reduce((weights: ByKind<NetworkWeights> | undefined, epochs) => {
    const found = examplesOf(texts, weights);
    return byKind((kind) => fitNetwork(found[kind].examples, [...found[kind].names.keys()], epochs, random));
  }, undefined);
}

function accuracyOn({ name, steps, cast, answers }: Text, weights: ByKind<NetworkWeights>): string {
  const networks = byKind((kind) => new Network(weights[kind]));
  const { people } = decide(
    steps,
    cast,
    attribute(steps, cast, (step) => networks[kindOf(step)]),
  );
  const shares = KINDS.map((kind) => {
    const results = steps.flatMap((step, at) => {
      const label = answers.get(step);
      return label && kindOf(step) === kind ? Number(isRight(itemAt(people, at), label)) : [];
    });
    return `${kind} ${(100 * mean(results)).toFixed(0)}% of ${String(results.length)}`;
  });
  return `${name}: ${shares.join(', ')}`;
}

const [data = '', pattern] = process.argv.slice(2);
const texts = [...labelledNovels(data, 'train'), ...labelledStories()].map(prepared);
const heldOut = texts.filter(({ name }) => pattern !== undefined && new RegExp(pattern).test(name));
const weights = fit(texts.filter((text) => !heldOut.includes(text)));
if (pattern === undefined)
  writeFileSync(join(ROOT, 'models', 'books', 'characters.json'), `${JSON.stringify(weights)}\n`);
else if (weights) for (const text of heldOut) console.log(accuracyOn(text, weights));
