import { UndertoneError } from '../../../src/base/errors';
import { judgedInputs, keyOf, outputs, verdicts, type JudgedInput, type Output } from '../../data/rewrites';
import { replaying, rewritten } from '../../judging/systems';
import type { Section } from '../section';
import { lossOf, namesFeeling } from './losses';
import type { WritingEvaluation } from './tasks';
import { shareWhere } from './verdicts';

export const SYSTEMS = {
  large: '`large`',
  'large-tail': '`large`, by tail sampling',
  medium: '`medium`',
  small: '`small`',
  released: '`large` in Undertone 0.1.0',
  adverb: 'A fixed opening adverb',
  strong: 'A strong model',
};

const LOOKED_AT = 3;

/** From the committed versions and their verdicts. */
export async function measureRewrites({ split, trials }: WritingEvaluation): Promise<Section> {
  const [inputs, all, judged] = [judgedInputs(split), outputs(split), verdicts(split)];
  const verdictOn = (output: Output) => {
    const verdict = judged.get(keyOf(output));
    if (!verdict) throw new UndertoneError(`A version of ${output.id} has not been judged. See \`npm run judge\`.`);
    return verdict;
  };
  const listOf = (system: string, { id }: JudgedInput) =>
    all.filter((each) => each.system === system && each.id === id).slice(0, LOOKED_AT);
  /** A system may have been run on the first inputs only. */
  const inputsOf = (system: string) => {
    const last = inputs.findLastIndex((input) => listOf(system, input).length > 0);
    return last > 0.9 * inputs.length ? inputs : inputs.slice(0, last + 1);
  };
  const row = (name: string, system: string, some: readonly JudgedInput[]) => {
    const lists = some.map((input) => listOf(system, input).map(verdictOn));
    const firsts = (['moved', 'faithful', 'usable', 'keep'] as const).map((mark) =>
      shareWhere(lists, ([first]) => first?.[mark] ?? false),
    );
    return [name, some.length, ...firsts, shareWhere(lists, (list) => list.some(({ keep }) => keep))];
  };
  const systems = Object.entries(SYSTEMS).filter(([system]) => inputsOf(system).length > 0);
  const columns = ['Inputs', 'Moved', 'Faithful', 'Usable', 'Kept', 'One of three kept'];

  const scorer = await trials.engine.openScorer();
  const passes = [];
  for (const input of inputs)
    for (const { text } of listOf('strong', input).filter((each) => verdictOn(each).keep))
      passes.push((await rewritten(scorer, replaying([{ text }]), input, 1)).candidates.length > 0);

  return {
    tables: [
      {
        caption: 'The marks are for the first version. Offering none counts as a no.',
        columns: ['Source', ...columns],
        rows: systems.map(([system, name]) => row(name, system, inputsOf(system))),
      },
      {
        caption: 'The `large` writer, by the kind of input.',
        columns: ['Kind', ...columns],
        rows: ['fiction', 'workplace', 'tone-down'].map((kind) =>
          row(
            kind,
            'large',
            inputs.filter((input) => input.kind === kind),
          ),
        ),
      },
      {
        caption: 'Counted by word lists that share no code with the product.',
        columns: [
          'Source',
          'First versions toward a feeling that add a feeling word or an adverb',
          'Versions that change a name, a number or markup',
        ],
        rows: systems.map(([system, name]) => {
          const pairs = (some: readonly JudgedInput[], count: number) =>
            some.flatMap((input) =>
              listOf(system, input)
                .slice(0, count)
                .map(({ text }) => [input.text, text] as const),
            );
          const adding = inputs.filter(({ emotion, tail }) => tail === 'upper' || emotion === 'valence');
          return [
            name,
            shareWhere(pairs(adding, 1), (pair) => namesFeeling(...pair)),
            shareWhere(pairs(inputs, LOOKED_AT), (pair) => lossOf(...pair) !== undefined),
          ];
        }),
      },
      {
        caption: "The strong model's kept versions, put through Undertone's checks.",
        columns: ['Versions', 'Pass'],
        rows: [[passes.length, shareWhere(passes, Boolean)]],
      },
    ],
  };
}
