import { describe, expect, it } from 'vitest';
import { mean } from '../../../../src/base/lists';
import { seededRandom } from '../../../../src/base/random';
import { answerOf, LanguagePoll } from '../../../../src/documents/table/answers';
import { DatePoll } from '../../../../src/features/tables/dates';
import { Groups } from '../../../../src/features/tables/groups';
import { Tally } from '../../../../src/features/tables/tally';

describe('an answer', () => {
  it.each([
    [' ', 'empty'],
    ['N/A', 'no answer'],
    ['n.a.', 'no answer'],
    ['-', 'no answer'],
    ['No comment.', 'no answer'],
    ...['nope', 'IDK', "I don't know.", 'not applicable to me', 'Nothing to add!', 'See above'].map((text) => [
      text,
      'no answer',
    ]),
    ...['10/10', ' 3.5 / 5', ':(', ':-)', '<3'].map((text) => [text, undefined]),
    ['Nope, never again', undefined],
    ["I don't know why I bother", undefined],
    ['24/7', 'no words'],
    ['25/10', 'no words'],
    ['42', 'no words'],
    ['Очень плохо', 'not English'],
    ['Der Kundendienst war leider sehr unfreundlich und langsam.', 'not English'],
    ['No', undefined],
    ['None of it worked', undefined],
    ['Très chic, très déjà vu', undefined],
    ['😡', undefined],
  ])('of %j in an English column is skipped as %s', (text, reason) => {
    expect(answerOf(text, 'english').skipped).toBe(reason);
  });

  it('takes the language of its column if it is short', () => {
    const poll = new LanguagePoll();
    for (const text of [
      'Sehr gut',
      'Das ist nicht schön',
      'Ich bin sehr zufrieden',
      'Super',
      'Zu teuer und zu laut',
      'N/A',
    ])
      poll.add(text);
    expect(['Super', 'The staff were very rude to us'].map((text) => answerOf(text, poll.language).skipped)).toEqual([
      'not English',
      undefined,
    ]);
  });
});

it('takes spellings of a group for one, and says so', () => {
  const groups = new Groups();
  expect(['North', ' north.', 'Ｎorth', '', 'South'].map((cell) => groups.nameOf(cell))).toEqual([
    'North',
    'North',
    'North',
    '(blank)',
    'South',
  ]);
  expect(groups.notices).toEqual(['“north.” and “Ｎorth” are counted as “North”.']);
});

describe('dates', () => {
  const calendarOf = (texts, asked = {}) => {
    const poll = new DatePoll();
    texts.forEach((text, index) => poll.add(text, index + 2));
    return poll.settle('a.csv', 'when', asked);
  };

  it.each([
    '2024-03-14',
    '2024/3/14 23:59:00+11:00',
    '14.03.2024',
    '3/14/24 5:00 PM',
    '14-Mar-24',
    'Thursday, March 14th, 2024',
  ])('reads %s', (text) => {
    const starts = ['day', 'week', 'month', 'quarter'].map((period) =>
      calendarOf([text, '', 'n/a'], { period }).startOf(text),
    );
    expect(starts).toEqual(['2024-03-14', '2024-03-11', '2024-03-01', '2024-01-01']);
  });

  it.each(['45365', '45365.75', '1710410400', '1710410400000', '20240314'])('reads %s only where told to', (text) => {
    const [told, untold] = [new DatePoll(true), new DatePoll()];
    for (const poll of [told, untold]) poll.add(text, 2);
    expect(told.settle('a.csv', 'when', { period: 'day' }).startOf(text)).toBe('2024-03-14');
    expect(told.settle('a.csv', 'when', {}).notices).toEqual([expect.stringContaining(`${text} is 2024-03-14`)]);
    expect(untold.isOfDates).toBe(false);
  });

  it('are never guessed', () => {
    expect(() => calendarOf(['01/02/2024'])).toThrow('01/02/2024 at line 2');
    expect(calendarOf(['01/02/2024'], { order: 'mdy' }).startOf('01/02/2024')).toBe('2024-01-02');
    expect(calendarOf(['01/02/2024', '13/02/2024'], { period: 'day' }).startOf('01/02/2024')).toBe('2024-02-01');
    expect(() => calendarOf(['13/02/2024', '02/14/2024'])).toThrow('not written like the others');
  });

  it.each(['2024-02-30', '31/31/2024', 'week 9'])('leave out %s, and say so', (text) => {
    const calendar = calendarOf(['13/02/2024', text, '01/03/2024'], { period: 'month' });
    expect([calendar.startOf(text), calendar.startOf('01/03/2024')]).toEqual([undefined, '2024-03-01']);
    expect(calendar.notices).toEqual([expect.stringMatching(/leaves out 1 row.*line 3/)]);
  });

  it('may be years', () => {
    const poll = new DatePoll(true);
    for (const year of ['2023', '2024']) poll.add(year, 2);
    const calendar = poll.settle('a.csv', 'year', {});
    expect([calendar.period, calendar.startOf('2023'), calendar.notices]).toEqual(['year', '2023-01-01', []]);
    expect(() => poll.settle('a.csv', 'year', { period: 'month' })).toThrow('can only be by year');
  });

  it('keep their period when one is a bare year, which only a trend by year counts', () => {
    const poll = new DatePoll(true);
    for (let at = 0; at < 360; at++) poll.add(`2024-${(at % 12) + 1}-15`, at + 2);
    poll.add('2019', 362);
    const [fitted, yearly] = [{}, { period: 'year' }].map((asked) => poll.settle('a.csv', 'when', asked));
    expect([fitted.period, fitted.startOf('2019')]).toEqual(['month', undefined]);
    expect(fitted.notices).toEqual([expect.stringMatching(/1 row with only a year.*line 362/)]);
    expect([yearly.startOf('2019'), yearly.notices]).toEqual(['2019-01-01', []]);
  });
});

describe('a summary', () => {
  function summaryOf(groups, settings = {}) {
    const tally = new Tally({ emotions: ['valence'], seed: 0, ...settings });
    for (const [group, scores] of Object.entries(groups))
      for (const [row, score] of scores.entries())
        tally.add(
          {
            row: { row, line: row },
            sentences: [{ text: `${score}`, reading: { valence: { score } } }],
            scores: score === null ? null : { valence: score },
            skipped: 'empty',
          },
          { group },
        );
    return tally.summary();
  }

  it('covers a true difference at least 95 times in 100', () => {
    const random = seededRandom(1);
    const sample = (shift) => Array.from({ length: 40 }, () => random() - 0.5 + shift);
    const differences = Array.from(
      { length: 150 },
      () => summaryOf({ a: sample(0.2), b: sample(0) }).groups[0].emotions.valence.difference,
    );
    const coverage = mean(differences.map(({ low, high }) => Number(low <= 0.2 && 0.2 <= high)));
    expect(coverage).toBeGreaterThan(0.93);
    expect(mean(differences.map(({ low, high }) => high - low))).toBeLessThan(0.35);
  });

  it('compares with the rest or a baseline, counts what is skipped, and gives few rows no interval', () => {
    const groups = { a: [0.5, 0.7, null], b: [0.1], c: [-0.2, -0.2, -0.2], d: [null] };
    const differences = (settings) =>
      summaryOf(groups, settings).groups.map(({ emotions }) => emotions.valence?.difference?.value);
    expect([differences(), differences({ baseline: 'b' })]).toEqual([
      [0.725, -0.02, -0.6333, undefined],
      [0.5, undefined, -0.3, undefined],
    ]);
    expect(summaryOf(groups).groups[0]).toMatchObject({
      scored: 2,
      skipped: { empty: 1 },
      emotions: { valence: { mean: { value: 0.6, low: null }, highest: [{ score: 0.7 }, { score: 0.5 }] } },
    });
  });
});
