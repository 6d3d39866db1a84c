import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { docx, prose } from '../../../support/docx';
import { scratchFolder } from '../../../support/models';
import { runTinyCli, TINY, tinyStore } from '../../tiny';

const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
const inControls = (depth) => docx('<w:sdt>'.repeat(depth) + prose('Fine.') + '</w:sdt>'.repeat(depth));
const COLUMN = ['--column', 'text'];

/** An archive whose directory says that its one part is this long. */
function claiming(bytes, part) {
  const archive = Buffer.from(zipSync({ [part]: [new Uint8Array(400_000), { level: 0 }] }));
  const entry = archive.lastIndexOf('PK\x01\x02');
  // It is marked as deflated, and then given its length.
  archive.writeUInt16LE(8, entry + 10);
  archive.writeUInt32LE(bytes, entry + 24);
  return archive;
}

const underCap = (name, files, flags, env) =>
  runTinyCli(['analyze', name, ...flags, '--offline', '--format', 'jsonl'], {
    files,
    nodeArgs: ['--max-old-space-size=300'],
    env,
  });

it.each([
  ['60 MB', 'a.txt', () => Buffer.alloc(60_000_001, 'ab '), []],
  ['20,000,000 characters', 'a.md', () => 'ab '.repeat(7_000_000), []],
  ['300 MB', 'a.docx', () => claiming(301e6, 'word/document.xml'), []],
  ['20,000,000 characters', 'a.docx', () => docx(prose('ab '.repeat(1000)).repeat(7000)), []],
  ['500,000 paragraphs', 'a.docx', () => docx('<w:p/>'.repeat(2_000_000)), []],
  ['200 deep', 'a.docx', () => inControls(200_000), []],
  ['200 MB', 'a.xlsx', () => claiming(201e6, 'xl/workbook.xml'), COLUMN],
  ['1,000,000 characters', 'a.csv', () => `id,text\n1,"${'ab\n'.repeat(10_000_000)}`, COLUMN],
  ['1,000,000 characters', 'a.csv', () => `id,text\n1,Fine.${','.repeat(50_000_000)}\n`, COLUMN],
  ['1,000,000 characters', 'a.jsonl', () => `{"text":"${'ab '.repeat(10_000_000)}`, COLUMN],
  ['1,000 deep', 'a.jsonl', () => `{"text":"Fine.","more":${nested(200_000)}}\n`, COLUMN],
  ['1,000 deep', 'undertone.json', () => '['.repeat(200_000), []],
])('refuses more than %s in %s, with little memory and no model', async (limit, name, content, flags) => {
  const files = { 'a.txt': 'Fine.', [name]: content() };
  const input = name === 'undertone.json' ? 'a.txt' : name;
  const { status, stderr } = await underCap(input, files, flags, { UNDERTONE_HOME: scratchFolder() });
  expect(stderr).toContain(limit);
  expect(stderr).toContain(name);
  expect(status).toBe(2);
});

it.each([
  ['a.docx', inControls(150), []],
  ['a.jsonl', `{"text":"Fine.","more":${nested(999)},"note":"${'['.repeat(5000)}"}\n`, COLUMN],
  ['a.csv', `text,note\nFine.,"${'""'.repeat(990_000)}"\n`, COLUMN],
])('reads %s just within its limit', async (name, content, flags) => {
  const store = tinyStore();
  await store.import(TINY.backboneFolder);
  const { records } = await underCap(name, { [name]: content }, flags, { UNDERTONE_HOME: store.home });
  expect(records).toMatchObject([{ scores: { valence: expect.any(Number) } }]);
});
