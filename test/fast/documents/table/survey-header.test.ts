import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { open, textsOf } from '../../../support/tables';
import { xlsx } from '../../../support/xlsx';

const NAMES = ['StartDate', 'EndDate', 'ResponseId', 'Q1', 'Q2'];
const QUESTIONS = ['Start Date', 'End Date', 'Response ID', 'Site', 'Tell us why'];
const IMPORT_IDS = NAMES.map((name) => `{"ImportId":"${name}"}`);
const ANSWER = ['2024-03-01', '2024-03-01', 'R_1', 'North', 'Dirty.'];

describe.each([
  ['CSV', Papa.unparse],
  ['xlsx', (rows) => xlsx({ Sheet0: rows })],
])('in %s', (_, saved) => {
  it.each(
    Object.entries({
      'three rows': [NAMES, QUESTIONS, IMPORT_IDS, ANSWER],
      'two rows': [NAMES, QUESTIONS, ANSWER],
      'no questions': [NAMES, IMPORT_IDS, ANSWER],
      'a title': [['Exported', '3 May'], NAMES, QUESTIONS, IMPORT_IDS, ANSWER],
      German: [NAMES, ['Startdatum', 'Enddatum', 'Beantwortungs-ID', 'Ort', 'Warum'], ANSWER],
      'legacy names': [
        ['V1', 'Q2'],
        ['ResponseID', 'Tell us why'],
        ['R_1', 'Dirty.'],
      ],
      'only questions': [
        ['Q1', 'Q2'],
        ['Which site?', 'Why?'],
        ['North', 'Dirty.'],
      ],
      'a question for an answer': [
        ['Q1', 'Q2'],
        ['Which site?', 'Why?'],
        ['Who cares?', 'Dirty.'],
      ],
      'a second file after it': [NAMES, QUESTIONS, IMPORT_IDS, NAMES, QUESTIONS, IMPORT_IDS, ANSWER],
    }),
  )("Qualtrics' header with %s is no answer", async (_, rows) => {
    expect(await textsOf(saved(rows), { column: 'Q2' })).toEqual(['Dirty.']);
  });

  it('a column also goes by its question', async () => {
    const content = saved([NAMES, QUESTIONS, IMPORT_IDS, ANSWER]);
    expect(await textsOf(content, { column: 'tell us why' })).toEqual(['Dirty.']);
    expect(await open(content, { column: 'tell us why' })).toMatchObject({
      columns: NAMES,
      notices: [expect.stringContaining('3 rows, as Qualtrics')],
    });
  });

  it("SurveyMonkey's second row names the parts of a question", async () => {
    const content = saved([
      ['Respondent ID', 'Any comments?', 'Why us?', '', ''],
      ['', 'Open-Ended Response', 'Price', 'Place', 'Other (please specify)'],
      ['101', 'Slow.', 'Price', '', 'Habit.'],
    ]);
    const columns = ['Any comments?', 'Why us? - Price', 'Why us? - Other (please specify)', 'Other (please specify)'];
    const texts = await Promise.all(columns.map((column) => textsOf(content, { column })));
    expect(texts).toEqual([['Slow.'], ['Price'], ['Habit.'], ['Habit.']]);
  });
});

it.each([
  'StartDate,ResponseId,text\nunknown,R_abc,Dirty.\n2024-03-01,R_2,Fine.',
  'Respondent ID,text\n,Dirty.\n2,Fine.',
  'id,kind,text\n1,Response,Dirty.\n2,Request,Fine.',
  'id,kind,text\n1,Open-Ended Response,Dirty.\n2,Choice,Fine.',
  'id,Q1,Q2,text\n1,Why?,How?,Dirty.\n2,No,No,Fine.',
  'Q1,Q2,text\nWhy?,How?,Dirty.\nWhen?,Where?,Fine.',
])('the first answer of %j is kept', async (content) => {
  expect(await textsOf(content)).toEqual(['Dirty.', 'Fine.']);
});
