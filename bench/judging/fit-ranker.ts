import { groupBy, itemAt, sumOf } from '../../src/base/lists';
import { moveOf, scoreAll } from '../../src/features/rewrite/movement';
import { originalOf, type WordedScorer } from '../../src/features/rewrite/original';
import { traitsOf, type Traits } from '../../src/features/rewrite/traits';
import { judgedInputs, keyOf, outputs, verdicts } from '../data/rewrites';
import { contextOf, proseOf } from './systems';

/** An editor's guess, toward which the weights are pulled. It decides a trait that few judged versions have. */
const PRIOR: Traits = {
  ...{ move: 0.5, feelingLeft: -1, surprise: 0, surprisePerChange: 0, place: -1, changes: 0, moreSentences: 0 },
  ...{ lostInAdding: 0, lostInRemoving: -1, addedInAdding: 0, addedInRemoving: 0, tackedOn: 0, doubts: -0.8 },
  ...{ namesFeeling: -1, addsAdverb: -0.8, stockPhrase: -1.5, repeats: -0.8, otherSubject: -1 },
};
const NAMES = Object.keys(PRIOR) as (keyof Traits)[];
/** These always count against a version, though a judge may forgive them. */
const FAULTS = ['namesFeeling', 'addsAdverb', 'stockPhrase', 'otherSubject'] as const;
const LEAST_COST = -0.5;
const PULL = 1;
const STEPS = 2000;
const RATE = 0.01;
const FOLDS = 5;

/** One writer's judged versions of one input. */
type List = readonly { traits: Traits; merit: number }[];

async function judgedLists(scorer: WordedScorer): Promise<List[][]> {
  const [judged, all] = [verdicts('dev'), outputs('dev')];
  const lists: List[][] = [];
  for (const input of judgedInputs('dev')) {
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
      const merit = verdict?.keep ? 1 : 0.3 * Number(verdict?.usable) + 0.1 * Number(verdict?.faithful);
      return { writer: each.system.split('-')[0], traits, merit };
    });
    lists.push([...groupBy(versions, ({ writer }) => writer).values()]);
  }
  return lists;
}

const worth = (weights: Traits, traits: Traits) => sumOf(NAMES, (name) => weights[name] * traits[name]);

/** Logistic regression on pairs from one list, each weighted by how much better the one is. */
function fit(lists: readonly List[]): Traits {
  const pairs = lists.flatMap((list) =>
    list.flatMap((better) =>
      list
        .filter(({ merit }) => merit < better.merit)
        .map((worse) => ({ better, worse, weight: (better.merit - worse.merit) / list.length })),
    ),
  );
  const weights = { ...PRIOR };
  for (let step = 0; step < STEPS; step++) {
    const slopes = NAMES.map((name) => PULL * (PRIOR[name] - weights[name]));
    for (const { better, worse, weight } of pairs) {
      const miss = weight / (1 + Math.exp(worth(weights, better.traits) - worth(weights, worse.traits)));
      NAMES.forEach(
        (name, at) => (slopes[at] = itemAt(slopes, at) + miss * (better.traits[name] - worse.traits[name])),
      );
    }
    NAMES.forEach((name, at) => (weights[name] += RATE * itemAt(slopes, at)));
  }
  for (const name of FAULTS) weights[name] = Math.min(weights[name], LEAST_COST);
  for (const name of NAMES) weights[name] = Number(weights[name].toFixed(2));
  return weights;
}

/** Fits the ranker to the development verdicts, and says how it does on inputs that were held out of the fit. */
export async function fitRanker(scorer: WordedScorer): Promise<Traits> {
  const inputs = await judgedLists(scorer);
  let [kept, byChance] = [0, 0];
  for (let fold = 0; fold < FOLDS; fold++) {
    const weights = fit(inputs.filter((_, index) => index % FOLDS !== fold).flat());
    for (const list of inputs.filter((_, index) => index % FOLDS === fold).flat()) {
      const first = list.reduce((a, b) => (worth(weights, b.traits) > worth(weights, a.traits) ? b : a));
      kept += Number(first.merit === 1);
      byChance += list.filter(({ merit }) => merit === 1).length / list.length;
    }
  }
  console.log(
    `Of ${String(inputs.flat().length)} held-out lists, the first is kept in ${String(kept)}; by chance, in ${byChance.toFixed(0)}.`,
  );
  return fit(inputs.flat());
}
