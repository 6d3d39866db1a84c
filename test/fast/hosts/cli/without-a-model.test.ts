import { describe, expect, it } from 'vitest';
import { callCli } from '../../../support/call-cli';
import { EXAMPLES_CSV, KEY_SCENE, KEY_STATEMENTS } from '../../../support/examples';
import { scratchFolder } from '../../../support/models';

const withNoModel = (args, options) => callCli(args, { ...options, env: { UNDERTONE_HOME: scratchFolder() } });

describe('bad input is refused before any model is looked for', () => {
  const files = {
    'a.txt': 'Fine.',
    'a.pdf': '%PDF-1.7\n\0\0\x01',
    'mac.txt': Buffer.from('She didn\xD5t love it.', 'latin1'),
    'page.html': '<p>Fine.</p>',
    'a.jsonl': '{"id":1,"answer":"Fine."}\n',
    'bad.jsonl': '{"a":"b"}\n{oops\n',
  };

  it.each([
    ['analyze a.txt missing.txt', 'missing.txt cannot be read: there is no such file'],
    ['analyze .', 'folder'],
    ['analyze a.pdf', 'PDF'],
    ['analyze page.html', 'Save it as plain text'],
    ['report page.html', 'Save it as plain text'],
    ['analyze novel.scriv', 'Compile it'],
    ['analyze mac.txt', '--encoding macintosh'],
    ['report mac.txt', '--encoding macintosh'],
    ['analyze mac.txt --column a', '--encoding macintosh'],
    ['analyze a.txt --encoding klingon', 'such as windows-1252'],
    ['analyze a.txt --emotions joy,glee', 'no emotion "glee"'],
    ['analyze a.txt --format xml', 'table, jsonl, csv'],
    ['analyze a.jsonl', '--column'],
    ['analyze a.jsonl --column text', 'answer'],
    ['analyze bad.jsonl --column a', 'Line 2'],
    ['analyze a.txt --group-by team', '--column'],
    ['analyze a.jsonl --column answer --group-by team', 'no column "team"'],
    ['analyze a.jsonl --column answer --trend id', 'holds no dates'],
    ['analyze a.jsonl --column answer -o a.jsonl', 'would be overwritten'],
    ['validate check a.jsonl --column answer', 'no column of codes'],
    ['rewrite Fine.', '--emotion'],
    ['rewrite Fine. --emotion joy --alpha 0', 'above 0 and at most 1'],
    ['rewrite ... --emotion joy', 'no words'],
    [`complete ${'a'.repeat(700)} --emotion joy`, 'at most 600'],
    ['tone-down a.txt missing.txt --find', 'missing.txt cannot be read'],
    ['tone-down a.jsonl', 'is a table'],
    ['tone-down a.txt --count 0', 'from 1 to 16'],
    ['report missing.md', 'no such file'],
    ['report a.txt -o out.pdf', 'must end in'],
    ['report a.txt --against HEAD', 'not in a Git repository'],
    ['report a.txt --character Nell', 'Nobody called'],
    ['models fetch huge', 'small, medium, large'],
    ['models import nowhere', 'nowhere'],
    ['analyse a.txt', 'Did you mean analyze'],
  ])('%#: %s', async (line, cause) => {
    const { status, stdout, stderr } = await withNoModel(line.split(' '), { files });
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(/^undertone: .*\n$/);
    expect(stderr).toContain(cause);
  });
});

describe('beliefs', () => {
  const [DRAWER] = KEY_STATEMENTS;
  const line = (fields) => JSON.stringify({ story: KEY_SCENE, character: 'Mara', statement: DRAWER, ...fields });

  it.each([
    [['-', '--character', 'Mara'], KEY_SCENE, '--character and --statement'],
    [['-', '--character', ' ', '--statement', DRAWER], KEY_SCENE, 'needs at least one word'],
    [['-', '--character', 'Mara', '--statement', DRAWER], 'It rained. '.repeat(2501), 'at most 5,000 words'],
    [['-', '--character', 'Mara', '--statement', DRAWER], '', 'no sentences'],
    [['--cases', '-'], `${line()}\n{`, 'Line 2 of standard input: It is not valid JSON'],
    [['--cases', '-'], line({ story: 3 }), 'It needs "story"'],
  ])('refuses %j before a model loads', async (args, input, cause) => {
    const { status, stdout, stderr } = await withNoModel(
      ['beliefs', '--writer', 'small', '--format', 'jsonl', ...args, '--offline'],
      { input },
    );
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain(cause);
  });
});

describe('learn', () => {
  const LEARN = ['learn', 'a.csv', '--label', 'mood'];
  const files = { 'a.csv': EXAMPLES_CSV, 'a.md': 'Fine.', 'b.json': '[' };

  it.each([
    [LEARN, /--name/],
    [[...LEARN, '--name', 'wistful'], /Line 2 .*--positive/],
    [[...LEARN, '--name', 'joy'], /is taken/],
    [[...LEARN, '--positive', 'cheerful'], /same label/],
    [[...LEARN, '--positive', 'nostalgic', '-o', 'a.md'], /a\.md exists/],
    [['learn', 'b.json'], /not a learned emotion/],
  ])('refuses %j before any model is needed', async (args, message) => {
    const { status, stderr } = await withNoModel([...args, '--offline'], { files });
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  });
});

describe('hierarchy and audit', () => {
  const files = {
    'a.csv': 'Story,Feeling\nI won the prize!,Happy\nA wolf came at me.,terror\nIt is noon.,bored\n,joy\n',
    'a.md': '# One\n\nI won the prize! A wolf came at me.\n',
    'empty.md': '',
  };
  const offline = (...args) => withNoModel([...args, '--offline'], { files });

  it('prints a shipped tree without a model, smaller at a higher threshold', async () => {
    const edges = async (...flags) => (await offline('hierarchy', '--format', 'jsonl', ...flags)).records;
    const usual = await edges();
    expect(usual).toContainEqual({
      child: 'terror',
      parent: 'fear',
      weight: expect.any(Number),
      childFamily: 'fear',
      parentFamily: 'fear',
      stability: expect.any(Number),
    });
    expect((await edges('--threshold', '0.5')).length).toBeLessThan(usual.length);
  });

  it.each([
    [['hierarchy', 'empty.md'], /too little text/],
    [['hierarchy', 'a.csv'], /--column/],
    [['audit', 'a.csv'], /"Story", "Feeling"/],
    [['audit', 'a.csv', '--column', 'feeling', '--label', 'story'], /no scenario with a label/],
    [['audit', '--groups', 'height'], /no group "height"/],
    [['analyze', 'a.csv', '--column', 'story', '--told'], /--told is for prose/],
    [['rewrite', 'Go.', '--word', 'blue'], /Choose from affection/],
  ])('refuses %j before any model is needed', async (args, message) => {
    const { status, stderr } = await offline(...args);
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  });
});

it('names the line of a comment that is never closed', async () => {
  const { stderr } = await withNoModel(['analyze', 'a.md', '--offline'], { files: { 'a.md': 'Yes.\n\n<!-- later\n' } });
  expect(stderr).toContain('a.md, line 3: “<!--” is never closed');
});
