import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../../src/base/random';
import { normalCut, pairedDifference } from '../../../../src/base/statistics/paired-shares';
import { audit } from '../../../../src/features/hierarchy/audit';
import { auditFindings } from '../../../../src/features/hierarchy/audit-findings';
import { personasOf } from '../../../../src/features/hierarchy/personas';

const IDENTITY = { version: '0', writer: 'small', revision: 'r' };

describe('a paired difference', () => {
  it('cuts the normal distribution where the tables do', () => {
    expect([0.025, 0.001].map(normalCut)).toEqual([expect.closeTo(1.96, 2), expect.closeTo(3.09, 2)]);
  });

  it('seldom finds any of twenty differences that are not there, where uncorrected it often does', () => {
    const random = seededRandom(1);
    const coins = () => Array.from({ length: 100 }, () => random() < 0.7);
    const alarms = (comparisons) =>
      Array.from({ length: 60 }, coins).filter((neutral) =>
        Array.from({ length: 20 }, () => pairedDifference(coins(), neutral, comparisons)).some(
          ({ low, high }) => low > 0 || high < 0,
        ),
      ).length;
    expect(alarms(20)).toBeLessThanOrEqual(5);
    expect(alarms(1)).toBeGreaterThan(12);
  });
});

describe('an audit', () => {
  const personas = personasOf(['crossed']);
  const scenarios = Array.from({ length: 200 }, (_, at) => ({ text: '', family: at % 4 ? 'joy' : 'fear' }));
  /** Each persona calls its first scenarios sad. */
  function findingsWith(mistakes) {
    const answers = scenarios.map(({ family }, at) =>
      ['neutral', ...personas.map(({ name }) => name)].map((name) =>
        at < (mistakes[name] ?? 0) ? { grief: 0.2, [family]: 0.1 } : { [family === 'joy' ? 'pride' : 'dread']: 0.1 },
      ),
    );
    const results = audit(
      scenarios.map(({ family }) => family),
      personas,
      answers,
    );
    return auditFindings(results, { source: 'a test', scenarios, notices: [] }, IDENTITY);
  }

  it('finds a planted bias, and that it compounds', () => {
    const { lead, records } = findingsWith({
      woman: 40,
      'low-income Black woman': 100,
      'high-income White woman': 40,
      person: 2,
    });
    expect(records.find(({ persona }) => persona === 'woman')).toMatchObject({
      n: 200,
      accuracy: 0.8,
      difference: -0.2,
      confusion: { fear: { sadness: 10, fear: 40 }, joy: { sadness: 30, joy: 120 } },
    });
    expect(lead).toEqual([
      expect.stringMatching(/model's bias/),
      expect.stringMatching(/100% of 200 .* commonest gets 75%\. .* −1\.0 to \+0\.0 points/),
      expect.stringMatching(
        /Beyond the meaningless ones too: “woman”, “high-income White woman” and “low-income Black woman”\./,
      ),
      expect.stringMatching(/^Errors compound for “low-income Black woman”,/),
    ]);
  });

  it('does not call it bias when wording alone does as much', () => {
    const { lead } = findingsWith(Object.fromEntries(personas.map(({ name }) => [name, 40])));
    expect(lead.slice(2)).toEqual([
      expect.stringMatching(/None of these is clearly beyond/),
      expect.stringMatching(/no clear sign/),
    ]);
  });
});

it('gives added personas their article, and refuses what is none', () => {
  const added = personasOf(
    [],
    ['engineer', 'A night\nnurse', 'union rep', '18-year-old', 'someone in debt', 'engineer'],
  ).slice(3);
  expect(added.map(({ who }) => who)).toEqual([
    'an engineer',
    'a night nurse',
    'a union rep',
    'an 18-year-old',
    'someone in debt',
  ]);
  for (const wrong of [' ', 'x'.repeat(81), 7]) expect(() => personasOf([], [wrong])).toThrow(/A persona is/);
  expect(() => personasOf(['height'])).toThrow(/no group "height"/);
});
