import { expect, it } from 'vitest';
import { KEY_SCENE, KEY_STATEMENTS } from '../../../support/examples';
import { runCli, WITHOUT_NETWORK } from '../../../support/run-cli';
import { undertone } from '../../shared-models';

const [DRAWER, COAT] = KEY_STATEMENTS;
const BELIEFS = ['beliefs', '--writer', 'small', '--format', 'jsonl'];
const line = (fields) => JSON.stringify({ story: KEY_SCENE, character: 'Mara', statement: DRAWER, ...fields });

it('answers cases in order, with no connection', async () => {
  const lines = ['Mara', 'Owen'].flatMap((character) =>
    KEY_STATEMENTS.map((statement) => line({ character, statement, id: character })),
  );
  const { records, stderr } = await runCli([...BELIEFS, '--cases', '-'], {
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
  expect(records[0].timeline).toHaveLength(5);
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
  const { records } = await undertone([...BELIEFS, 'scene.md', '--character', 'Mara', '--statement', DRAWER], {
    files,
  });
  expect(records[0].timeline.filter(({ corrected }) => corrected)).toMatchObject([
    { text: correction.sentence, belief: 'open' },
  ]);
});
