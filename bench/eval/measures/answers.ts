import { join } from 'node:path';
import { mean } from '../../../src/base/lists';
import { bootstrap } from '../../../src/base/statistics/bootstrap';
import { capitalised } from '../../../src/base/words';
import { readCsv, readTsv, ROOT } from '../../data/files';
import { labelledScenes } from '../../data/labelled-scenes';
import { shareOf, type Evaluation } from '../evaluation';
import { percent, type Cell, type Section } from '../section';

const ANSWERS = join(ROOT, 'bench', 'data', 'answers');
const CLEAR = 0.2;
const MAX_SPREAD = 0.15;
/** On the labels' scale from −4 to 4. */
const CLEAR_LABEL = 2;

interface Answer {
  readonly text: string;
  readonly isRight: (valence: number) => boolean;
}

const signed = (text: string, sign: number): Answer => ({ text, isRight: (valence) => sign * valence >= CLEAR });

/** As it was typed, and then in each case, with and without a full stop. */
function spellingsOf(text: string): string[] {
  const bare = text.replace(/(?<!\.)\.$/, '');
  const cases = [bare.toLowerCase(), capitalised(bare), bare.toUpperCase()];
  return [text, ...cases, ...(/[\p{L}\p{N}]$/u.test(bare) ? cases.map((each) => `${each}.`) : [])];
}

function hardCases(): Answer[] {
  const expected = ['probes.csv', 'short40.csv'].flatMap((file) => readCsv<'answer' | 'expected'>(ANSWERS, file));
  const bounds = readTsv(ANSWERS, 'scores.tsv').filter(([, emotion]) => emotion === 'valence');
  return [
    ...expected.flatMap(({ answer, expected: side }) =>
      side === 'pos' || side === 'neg' ? signed(answer, side === 'pos' ? 1 : -1) : [],
    ),
    ...bounds.map(([text = '', , relation, bound]) => ({
      text,
      isRight: (valence: number) => (relation === 'above' ? valence > Number(bound) : valence < Number(bound)),
    })),
  ];
}

export async function measureAnswers({ split, share, scorer, peers }: Evaluation): Promise<Section> {
  const labelled = labelledScenes(split)
    .filter(({ file, sentences }) => /^(?:answers|feedback)-/.test(file) && sentences.length === 1)
    .flatMap(({ sentences }) => sentences)
    .flatMap(({ text, labels: { valence = 0 } }) =>
      Math.abs(valence) >= CLEAR_LABEL ? signed(text, Math.sign(valence)) : [],
    );
  const wordingOf = ({ text }: { text: string }) => text.toLowerCase().replace(/[.!]$/, '');
  const trained = new Set(labelledScenes('train').flatMap(({ sentences }) => sentences.map(wordingOf)));
  const unseen = (answers: Answer[]) => answers.filter((answer) => !trained.has(wordingOf(answer)));
  const sets = {
    ...(split === 'test' && { 'Hard cases': hardCases(), 'Those of new wording': unseen(hardCases()) }),
    'Held-out answers of new wording': unseen(labelled),
  };
  const rows: Cell[][] = [];
  for (const [name, all] of Object.entries(sets)) {
    const answers = shareOf(all, share);
    const scoreOf = await scorer.scores(
      `answers-${split}`,
      answers.flatMap(({ text }) => spellingsOf(text)),
    );
    const [vader = () => NaN] = await peers(`answers-${split}`, []);
    const predictors = [(text: string) => scoreOf(text, 'valence'), vader, () => -1];
    const isSteady = (valences: number[]) => Math.max(...valences) - Math.min(...valences) <= MAX_SPREAD;
    const tests: Record<string, (answer: Answer, valences: number[]) => boolean> = {
      'clearly right': ({ isRight }, [typed = NaN]) => isRight(typed),
      steady: (_, valences) => isSteady(valences),
      both: ({ isRight }, valences) => isRight(valences[0] ?? NaN) && isSteady(valences),
    };
    for (const [test, passes] of Object.entries(tests)) {
      const rateOf = (predict: (text: string) => number) =>
        percent(
          bootstrap(
            answers.map((each) => Number(passes(each, spellingsOf(each.text).map(predict)))),
            mean,
          ),
        );
      rows.push([`${name}: ${test}`, answers.length, ...predictors.map(rateOf)]);
    }
  }
  const caption =
    `Short answers, model-written and model-labelled. One is clearly right if its valence is at least ${String(CLEAR)} on the expected side, ` +
    `and steady if capitals and a full stop move it by at most ${String(MAX_SPREAD)}. Short answers recur, so "new wording" leaves out those that the training data also has.`;
  return { tables: [{ caption, columns: ['Answers', 'Rows', 'Scorer', 'VADER', 'Always negative'], rows }] };
}
