import { describeDirection } from '../../../src/features/rewrite/types';
import { judgedInputs, keyOf, outputs, verdicts } from '../../data/rewrites';
import type { Section } from '../section';
import type { WritingEvaluation } from './tasks';

/** It shares no factor with four, so every kind of input comes up. */
const EVERY = 11;

export function measureExamples({ split }: WritingEvaluation): Section {
  const [all, judged] = [outputs(split), verdicts(split)];
  const rows = judgedInputs(split)
    .filter((_, index) => index % EVERY === 0)
    .map((input) => {
      const first = all.find(({ id, system }) => id === input.id && system === 'large');
      const verdict = first && judged.get(keyOf(first));
      const mark = verdict?.keep ? 'keep' : verdict?.usable ? 'usable' : 'reject';
      return [describeDirection(input), input.text, first?.text ?? '(none)', mark];
    });
  const caption = "Every eleventh input, with the `large` writer's first version and the judge's verdict.";
  return { tables: [{ caption, columns: ['Asked', 'Original', 'Rewrite', 'Verdict'], rows }] };
}
