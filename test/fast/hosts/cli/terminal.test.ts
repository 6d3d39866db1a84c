import { expect, it } from 'vitest';
import { callCli } from '../../../support/call-cli';

const PROSE = 'It rained all day.\n'.repeat(100);
const TEXT = `${PROSE}She\tleft.\x1b[2J\x1b]0;title\x07\r\nHe\u009b31m\rwept.\n`;

it('shows escapes harmlessly on a terminal, and keeps them in a pipe, where offsets count', async () => {
  const print = async (isTTY) => (await callCli(['text', '-'], { input: TEXT, isTTY })).stdout;
  expect(await print(true)).toBe(`${PROSE}She\tleft.\uFFFD[2J\uFFFD]0;title\uFFFD\r\nHe\uFFFD31m\uFFFDwept.\n`);
  expect(await print(false)).toBe(TEXT);
});

it('does the same for CSV', async () => {
  const files = { 'a.csv': 'answer\nIt was \x1b[31mlovely.\n' };
  const { stdout } = await callCli(['validate', 'draw', 'a.csv', '--column', 'answer', '-o', '-'], {
    files,
    isTTY: true,
  });
  expect(stdout).toContain('lovely');
  expect(stdout).not.toContain('\x1b');
});
