import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { docx, heading, prose } from '../../../support/docx';
import { commit, writeFiles } from '../../../support/git';
import { ROOT, scratchFolder } from '../../../support/models';
import { runCli } from '../../../support/run-cli';
import { undertone } from '../../shared-models';

const STORY = join(ROOT, 'media', 'walkthrough', 'story.md');
const rowsOf = async (...args) => (await undertone([...args, '--format', 'jsonl'])).records;

it('gives each sentence the scores that `analyze` does, from the cache too', async () => {
  const analysed = new Map((await rowsOf('analyze', STORY)).map(({ start, scores }) => [start, scores]));
  const rows = await rowsOf('report', STORY);
  expect(rows.length).toBeGreaterThan(30);
  expect(rows.map(({ scores }) => scores)).toEqual(rows.map(({ start }) => analysed.get(start)));
  expect(await rowsOf('report', STORY)).toEqual(rows);
});

it('opens with the findings, then the tension and pace of each scene, for a person', async () => {
  const { stdout } = await undertone(['report', STORY]);
  expect(stdout).toMatch(/3 chapters.*\n\nFindings\.[^]*Words +Dialogue +Tension +Valence[^]*The frost/);
  expect(stdout).toMatch(/Peak +lines[^]*Trough +lines[^]*Turns[^]*Tove/);
});

it('keeps the five emotions of `analyze` in a CSV, beside a chart of tension and valence', async () => {
  const [csv, svg] = ['a.csv', 'a.svg'].map((name) => join(scratchFolder(), name));
  const { stdout } = await undertone(['report', STORY, '--format', 'csv', '-o', csv, '-o', svg]);
  for (const text of [stdout, readFileSync(csv, 'utf8')])
    expect(text).toContain(',text,valence,determination,admiration,anxiety,annoyance,skipped,about\n');
  expect(readFileSync(svg, 'utf8').match(/Tension|Valence|Anxiety/g)).toEqual(['Tension', 'Valence']);
});

it('says that there is no character to draw', async () => {
  const folder = writeFiles(scratchFolder(), { 'a.md': 'The lamp was lit. It rained all night.' });
  const { stderr } = await undertone(['report', folder, '--by', 'character', '-o', join(folder, 'a.svg')]);
  expect(stderr).toContain('No character was found');
});

it('gives a record for each finding, with its passage, and none for one that was dismissed', async () => {
  const angry = 'This stupid, useless printer is so annoying! What an infuriating waste of time.';
  const text = `# Office\n\nThe lamp was lit.\n\n${angry}\n`;
  const intents = [{ emotion: 'annoyance', atMost: 90 }];
  const folder = writeFiles(scratchFolder(), { 'a.md': text, 'undertone.json': JSON.stringify({ intents }) });
  const found = await rowsOf('report', folder, '--findings');
  expect(found).toMatchObject([{ kind: 'intent', file: 'a.md', line: 5, text: expect.stringContaining('“Office”') }]);
  expect(text.slice(found[0].start, found[0].end)).toBe(angry);
  const { stdout } = await undertone(['report', folder, '--findings']);
  expect(stdout).toMatch(/^Findings\..*\n1\. +In “Office”[^]*Office · line 5\n$/);

  const quotes = ['This stupid, useless printer is so annoying!', 'The lamp was lit.'];
  const dismissed = [{ kind: 'intent', emotion: 'annoyance', quotes }];
  writeFiles(folder, { 'undertone.json': JSON.stringify({ intents, dismissed }) });
  const after = await undertone(['report', folder, '--findings', '--format', 'csv']);
  expect(after).toMatchObject({ status: 0, stdout: expect.stringMatching(/^kind,text,file,start,end,.*\n$/) });
});

it('reads a book that it has read before without the model', async () => {
  await rowsOf('report', STORY);
  const files = {
    'guard.cjs': `const { dlopen } = process; process.dlopen = (...given) => (/onnx/.test(given[1]) ? process.exit(99) : dlopen(...given));`,
    'new.txt': `It was ${Math.random()} miles.`,
  };
  const statusOf = async (path) =>
    (await runCli(['report', path], { files, nodeArgs: ['--require', './guard.cjs'] })).status;
  expect([await statusOf(STORY), await statusOf('new.txt')]).toEqual([0, 99]);
});

it('gives the same rows for every encoding and line end, and for Word', async () => {
  const text = '“I don’t trust the café,” said Zoë.\n\nShe wept.\n';
  const folder = writeFiles(scratchFolder(), {
    '1.txt': `\uFEFF${text}`,
    '2.txt': iconv.encode(text.replaceAll('\n', '\r\n'), 'utf-16le', { addBOM: true }),
    '3.txt': iconv.encode(text.replaceAll('\n', '\r'), 'windows-1252'),
    '4.docx': docx(...text.trim().split('\n\n').map(prose)),
  });
  const rows = (await rowsOf('report', folder, '--encoding', 'windows-1252')).map(
    ({ text, line, speaker, scores }) => ({
      text,
      line,
      speaker,
      scores,
    }),
  );
  expect(rows[0]).toMatchObject({ speaker: 'Zoë', scores: { valence: expect.any(Number) } });
  expect(rows).toEqual([1, 2, 3, 4].flatMap(() => rows.slice(0, 2)));
});

it('writes each export, with the text as text', async () => {
  const hostile = '<script>alert(1)</script> & <img src=x>';
  const folder = writeFiles(scratchFolder(), {
    'a.docx': docx(
      heading(hostile),
      prose('=SUM(A1) was a wonderful, happy sum.'),
      heading('Two'),
      prose('Das ist ein sehr schönes Haus, und wir wohnen gern darin.'),
    ),
  });
  const outputs = ['html', 'svg', 'png', 'csv'].map((kind) => join(folder, `out.${kind}`));
  expect((await undertone(['report', join(folder, 'a.docx'), ...outputs.flatMap((path) => ['-o', path])])).status).toBe(
    0,
  );
  const [html, svg, png, csv] = outputs.map((path) => readFileSync(path, 'utf8'));
  expect(html).toContain('&#60;script&#62;');
  expect(html).not.toMatch(/<script|<img src=x|(?:src|href)="(?!data:|#)/);
  expect(svg).toMatch(/^<svg[^]*&lt;script/);
  expect(png.slice(1, 4)).toBe('PNG');
  expect(Papa.parse(csv, { header: true, skipEmptyLines: true }).data).toMatchObject([
    { text: expect.stringMatching(/^'=SUM/) },
    { valence: '', skipped: 'not English' },
  ]);
});

it('says which scene changed in feeling since a revision, and not which moved', async () => {
  const [quay, mill] = [
    'The boat lay at the quay. The tide was out.',
    'The mill stood on the hill. A cart went by it.',
  ];
  const folder = writeFiles(scratchFolder(), {
    '1.md': `# Quay\n\n${quay} She was so happy.`,
    '2.md': `# Mill\n\n${mill}`,
  });
  commit(folder);
  writeFiles(folder, { '1.md': `# Mill\n\n${mill}`, '2.md': `# Quay\n\n${quay} She was wretched with grief.` });
  const changes = /Changes[^]*?Chapters/.exec((await undertone(['report', folder, '--against', 'HEAD'])).stdout)[0];
  expect(changes).toMatch(/Quay +.*more negative/);
  expect(changes).not.toContain('Mill');
});

it('lists departures from an intent, and leaves out what is ignored or switched off', async () => {
  const angry = [
    'This stupid, useless printer is so annoying!',
    'What an infuriating waste of time.',
    'Ugh, I am sick of this nonsense.',
  ];
  const folder = writeFiles(scratchFolder(), {
    'a.md': `The lamp was lit. ${angry[0]} ${angry[1]}\n\n<!-- undertone: off -->\n\n${angry[2]}\n`,
    'undertone.json': JSON.stringify({
      intents: [{ emotion: 'annoyance', atMost: 90 }],
      ignore: { 'a.md': [angry[1]] },
    }),
  });
  const intents = /Intents[^]*/.exec((await undertone(['report', folder])).stdout)[0];
  expect(['lamp', 'stupid', 'infuriating', 'Ugh'].filter((word) => intents.includes(word))).toEqual(['stupid']);
  expect((await rowsOf('report', folder)).map(({ skipped }) => skipped)).toEqual([
    undefined,
    undefined,
    'ignored',
    'switched off',
  ]);
});
