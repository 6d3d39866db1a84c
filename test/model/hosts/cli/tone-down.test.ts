import { expect, it } from 'vitest';
import { undertone } from '../../shared-models';

const [INSULT, POSTSCRIPT] = ['Your stupid driver lost my parcel again', 'You are a useless, lazy idiot.'];
const files = {
  'mail.txt': `Hi Ana,\n${INSULT}\nBest regards,\nBen\n\nP.S. ${POSTSCRIPT}\n\n> Stop whining, you fool.\n`,
  'plain.md': 'The server crashed twice last night, and we lost a day of orders.\n',
  'long.txt': `You are a stupid, useless idiot, ${'and a lazy and pathetic fool, '.repeat(22)}and I despise you.`,
  'one.txt': `${INSULT}.`,
};
const toneDown = (line) => undertone(['tone-down', ...line.split(' ')], { files });

it("finds the sender's harsh sentences with their places, and passes a plain statement of a problem", async () => {
  const { status, records } = await toneDown('plain.md mail.txt --find --format jsonl');
  expect(status).toBe(0);
  expect(records).toEqual(
    [INSULT, POSTSCRIPT].map((text, index) => {
      const start = files['mail.txt'].indexOf(text);
      const scores = expect.objectContaining({ harshness: expect.any(Number), valence: expect.any(Number) });
      return { file: 'mail.txt', start, end: start + text.length, line: [2, 6][index], text, scores };
    }),
  );
});

it('says so when a file has nothing harsh', async () => {
  expect(await toneDown('plain.md --find')).toMatchObject({
    status: 0,
    stdout: '',
    stderr: expect.stringContaining('plain.md: nothing harsh'),
  });
});

it('offers milder versions, and still reports a sentence that is too long for the writer', async () => {
  const { records } = await toneDown('long.txt one.txt --writer small --count 1 --format jsonl');
  expect(records).toMatchObject([{ skipped: 'too long', candidates: [] }, { writer: 'small' }]);
  expect(records[1].candidates).toHaveLength(1);
  expect(records[1].candidates[0].scores.harshness).toBeLessThan(records[1].scores.harshness);
});
