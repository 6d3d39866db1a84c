import { expect, it } from 'vitest';
import { runCli, WITHOUT_NETWORK } from '../../../support/run-cli';
import { undertone } from '../../shared-models';

const FLAGS = ['--writer', 'small', '--count', '2', '--format', 'jsonl'];

it('rewrites each line toward the tail, keeps names, numbers and markup, and opens no connection', async () => {
  const lines = ['**Ana** opened the 2 letters.', '', 'The man looked at the house.'];
  const { status, records } = await runCli(['rewrite', '-', '--emotion', 'anxiety', ...FLAGS], {
    input: `${lines.join('\n')}\n`,
    ...WITHOUT_NETWORK,
  });
  expect(status).toBe(0);
  expect(records.map(({ text }) => text)).toEqual(lines);
  expect(records[1]).toMatchObject({ scores: null, skipped: 'empty', candidates: [] });
  for (const { scores, candidates, writer } of [records[0], records[2]]) {
    expect(writer).toBe('small');
    expect(Math.max(...candidates.map((each) => each.scores.anxiety))).toBeGreaterThan(scores.anxiety);
  }
  for (const { text } of records[0].candidates) expect(text).toMatch(/\*\*Ana\*\*.* 2 /);
});

it('completes toward either tail, and repeats itself for a seed', async () => {
  const opening = 'When she opened the door,';
  const complete = async (tail) =>
    (await undertone(['complete', opening, '--emotion', 'valence', '--tail', tail, '--seed', '3', ...FLAGS])).records[0]
      .candidates;
  const [upper, lower] = [await complete('upper'), await complete('lower')];
  for (const { text } of [...upper, ...lower]) expect(text).toMatch(/^When she opened the door, .+[.!?]"?$/);
  expect(upper[0].scores.valence).toBeGreaterThan(0.2);
  expect(lower[0].scores.valence).toBeLessThan(-0.2);
  expect(await complete('lower')).toEqual(lower);
});
