import { groupBy, itemAt } from '../../src/base/lists';
import { moveOf, scoreAll } from '../../src/features/rewrite/movement';
import { originalOf, type WordedScorer } from '../../src/features/rewrite/original';
import { weighed } from '../../src/features/rewrite/ranker';
import { traitsOf, type Traits } from '../../src/features/rewrite/traits';
import { judgedInputs, keyOf, outputs, valueOf, verdicts } from '../data/rewrites';
import { contextOf, proseOf } from './systems';

/** An editor's guess, toward which the weights are pulled. It decides a trait that few judged versions have. */
const PRIOR: Traits = {
  ...{ move: 0.5, feelingLeft: -1, surprise: 0, surprisePerChange: 0, place: -1, changes: 0 },
  ...{ lostInAdding: 0, lostInRemoving: -1, addedInAdding: 0, addedInRemoving: 0, tackedOn: 0, doubts: -0.8 },
  ...{ namesFeeling: -1, addsAdverb: -0.8, stockPhrase: -1.5, repeats: -0.8, otherSubject: -1 },
};
const NAMES = Object.keys(PRIOR) as (keyof Traits)[];
/** These always count against a version, though a judge may forgive them. */
const CEILINGS: Partial<Traits> = {
  ...{ namesFeeling: -0.5, addsAdverb: -0.5, stockPhrase: -1.2, otherSubject: -0.5, tackedOn: -0.1, doubts: -0.1 },
};
const PULL = 1;
const STEPS = 800;
const RATE = 0.004;
const FOLDS = 5;

/** One writer's judged versions of one input. */
type List = readonly { traits: Traits; value: number }[];

async function judgedLists(scorer: WordedScorer, split: 'train' | 'dev'): Promise<List[][]> {
  const [judged, all] = [verdicts(split), outputs(split)];
  const lists: List[][] = [];
  for (const input of judgedInputs(split)) {
    const own = all.filter((each) => each.id === input.id && each.surprise !== undefined && judged.has(keyOf(each)));
    const context = contextOf(input);
    const original = await originalOf(scorer, proseOf(input.text), { before: input.before, context }, input);
    const read = await scoreAll(
      scorer,
      own.map(({ text }) => proseOf(text)),
      context,
      input,
    );
    const versions = own.map((each, index) => {
      const [scores, verdict] = [itemAt(read, index), judged.get(keyOf(each))];
      const move = moveOf(original.scores, scores, input);
      const traits = traitsOf(original, input, { ...each, text: proseOf(each.text), scores, move });
      return { writer: each.system.split('-')[0], traits, value: valueOf(verdict) };
    });
    lists.push([...groupBy(versions, ({ writer }) => writer).values()]);
  }
  return lists;
}

/** Logistic regression on pairs from one list, each weighted by how much better the one is. */
function fit(lists: readonly List[]): Traits {
  const pairs = lists.flatMap((list) =>
    list.flatMap((better) =>
      list
        .filter(({ value }) => value < better.value)
        .map((worse) => ({
          gaps: NAMES.map((name) => better.traits[name] - worse.traits[name]),
          weight: (better.value - worse.value) / list.length,
        })),
    ),
  );
  const weights = { ...PRIOR };
  for (let step = 0; step < STEPS; step++) {
    const slopes = NAMES.map((name) => PULL * (PRIOR[name] - weights[name]));
    const current = NAMES.map((name) => weights[name]);
    for (const { gaps, weight } of pairs) {
      const miss = weight / (1 + Math.exp(gaps.reduce((lead, gap, at) => lead + gap * itemAt(current, at), 0)));
      gaps.forEach((gap, at) => (slopes[at] = itemAt(slopes, at) + miss * gap));
    }
    NAMES.forEach((name, at) => (weights[name] += RATE * itemAt(slopes, at)));
  }
  for (const name of NAMES) weights[name] = Number(Math.min(weights[name], CEILINGS[name] ?? Infinity).toFixed(2));
  return weights;
}

/**
 * Fits the ranker, and says how it does on development inputs that were held out of the fit.
 */
export async function fitRanker(scorer: WordedScorer): Promise<Traits> {
  const [training, inputs] = [(await judgedLists(scorer, 'train')).flat(), await judgedLists(scorer, 'dev')];
  let [kept, byChance] = [0, 0];
  for (let fold = 0; fold < FOLDS; fold++) {
    const weights = fit([...training, ...inputs.filter((_, index) => index % FOLDS !== fold).flat()]);
    for (const list of inputs.filter((_, index) => index % FOLDS === fold).flat()) {
      const first = list.reduce((a, b) => (weighed(weights, b.traits) > weighed(weights, a.traits) ? b : a));
      kept += Number(first.value === 1);
      byChance += list.filter(({ value }) => value === 1).length / list.length;
    }
  }
  console.log(
    `Of ${String(inputs.flat().length)} held-out lists, the first is kept in ${String(kept)}; by chance, in ${byChance.toFixed(0)}.`,
  );
  return fit([...training, ...inputs.flat()]);
}
