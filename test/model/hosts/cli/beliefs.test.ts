import { expect, it } from 'vitest';
import { KEY_SCENE, KEY_STATEMENTS } from '../../../support/examples';
import { runCli, WITHOUT_NETWORK } from '../../../support/run-cli';

const [DRAWER, COAT] = KEY_STATEMENTS;
const beliefs = (args, options) => runCli(['beliefs', '--writer', 'small', '--format', 'jsonl', ...args], options);
const line = (fields) => JSON.stringify({ story: KEY_SCENE, character: 'Mara', statement: DRAWER, ...fields });

it('answers cases in order, with no connection', async () => {
  const lines = ['Mara', 'Owen'].flatMap((character) =>
    KEY_STATEMENTS.map((statement) => line({ character, statement, id: character })),
  );
  const { records, stderr } = await beliefs(['--cases', '-'], {
    input: `${lines.join('\r\n')}\n\n`,
    ...WITHOUT_NETWORK,
  });
  expect(records.map(({ id, statement }) => [id, statement])).toEqual([
    ['Mara', DRAWER],
    ['Mara', COAT],
    ['Owen', DRAWER],
    ['Owen', COAT],
  ]);
  expect(records[0].believed).toBeGreaterThan(records[1].believed);
  expect(records[2].believed).toBeLessThan(records[3].believed);
  expect(records[0].holds).toBeLessThan(records[1].holds);
  for (const { start, end, text } of records[0].timeline) expect(KEY_SCENE.slice(start, end)).toBe(text);
  expect(stderr).toMatch(/small writer picks the one that a character believes: \d+% on ToMi/);
});

it("takes a project's corrections", async () => {
  const correction = {
    file: 'scene.md',
    sentence: 'The tap dripped.',
    statement: DRAWER,
    character: 'Mara',
    stance: 'open',
  };
  const files = { 'scene.md': `# One\n\n${KEY_SCENE}\n`, 'undertone.json': JSON.stringify({ beliefs: [correction] }) };
  const { records } = await beliefs(['scene.md', '--character', 'Mara', '--statement', DRAWER], { files });
  expect(records[0].timeline.filter(({ corrected }) => corrected)).toMatchObject([
    { text: correction.sentence, belief: 'open' },
  ]);
});

it.each([
  [['-', '--character', 'Mara'], KEY_SCENE, '--character and --statement'],
  [['-', '--character', ' ', '--statement', DRAWER], KEY_SCENE, 'needs at least one word'],
  [['-', '--character', 'Mara', '--statement', DRAWER], 'It rained. '.repeat(2501), 'at most 5,000 words'],
  [['-', '--character', 'Mara', '--statement', DRAWER], '', 'no sentences'],
  [['--cases', '-'], `${line()}\n{`, 'Line 2 of standard input: It is not valid JSON'],
  [['--cases', '-'], line({ story: 3 }), 'It needs "story"'],
])('refuses %j before a model loads', async (args, input, cause) => {
  const { status, stdout, stderr } = await beliefs([...args, '--offline'], { input, env: { UNDERTONE_HOME: 'empty' } });
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(cause);
});
