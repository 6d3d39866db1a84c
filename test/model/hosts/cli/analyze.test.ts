import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { DEFAULT_EMOTIONS, EMOTIONS } from '../../../../src/emotion/emotions';
import { LEVELS } from '../../../../src/emotion/quantiles';
import { runCli, WITHOUT_NETWORK } from '../../../support/run-cli';
import { undertone } from '../../shared-models';

const JSONL = ['--format', 'jsonl'];

describe('prose', () => {
  it('gives each sentence its place, scores and prefixes, with no connection', async () => {
    const source = '---\ntitle: Grief\n---\n🎉 We **won**, at last.\n\nОн ушёл и не вернулся.\n';
    const { status, records } = await runCli(['analyze', 'a.md', '--prefixes', ...JSONL], {
      ...WITHOUT_NETWORK,
      files: { ...WITHOUT_NETWORK.files, 'a.md': `\uFEFF${source}` },
    });
    expect(status).toBe(0);
    const [won, russian] = records;
    expect(won).toMatchObject({ file: 'a.md', start: 21, line: 4, text: '🎉 We won, at last.', levels: LEVELS });
    expect(Object.keys(won.scores)).toEqual(DEFAULT_EMOTIONS);
    expect(won.prefixes.map(({ end }) => source.slice(won.start, end))).toEqual([
      '🎉',
      '🎉 We',
      '🎉 We **won',
      '🎉 We **won**,',
      '🎉 We **won**, at',
      '🎉 We **won**, at last',
      '🎉 We **won**, at last.',
    ]);
    expect(won.prefixes[0].quantiles.anxiety).toHaveLength(10);
    expect(russian).toMatchObject({ line: 6, scores: null, skipped: 'not English' });
  });

  describe('with --told', () => {
    const files = {
      'a.md': '🎉 Tom &amp; I were **furious**, and fed\nup. He shut the door.\n\nОн был sad и ушёл домой один.\n',
      'b.tex': 'She \\emph{sadly} left\\cite{happy}. % angry\n',
    };
    const told = (format) => undertone(['analyze', 'a.md', 'b.tex', '--told', '--format', format], { files });

    it('places the words that name a feeling in the source, whatever its markup', async () => {
      const { records } = await told('jsonl');
      const words = records.map(({ file, told }) => told.map(({ start, end }) => files[file].slice(start, end)));
      expect(words).toEqual([['furious', 'fed\nup'], [], [], ['sadly']]);
    });

    it('gives them in CSV, and marks them in a table', async () => {
      const { data } = Papa.parse((await told('csv')).stdout.trim(), { header: true });
      expect(data.map((row) => row.told_words)).toEqual(['furious, fed up', '', '', 'sadly']);
      expect(JSON.parse(data[3].told)).toEqual([{ start: 10, end: 15 }]);
      expect((await told('table')).stdout).toContain('She «sadly» left.');
    });
  });

  it('gives the same scores whatever the wrapping, line ends or encoding', async () => {
    const files = {
      'plain.txt': 'She had never been so happy. I don’t trust her.',
      'wrapped.txt': "She had never been so\r\nhappy. I don't trust her.",
      'wide.txt': Buffer.from('\uFEFFShe had never been so happy. I don’t trust her.', 'utf16le'),
    };
    const { records } = await undertone(['analyze', ...Object.keys(files), '--emotions', 'all', ...JSONL], { files });
    expect(records).toHaveLength(6);
    expect(Object.keys(records[0].scores)).toEqual(EMOTIONS);
    records.forEach(({ scores }, index) => expect(scores).toEqual(records[index % 2].scores));
  });

  it('keeps the ending of 900 words with no full stop', async () => {
    const input = `${'we walked along the road and '.repeat(150)}and then he died`;
    const { records } = await undertone(['analyze', '-', ...JSONL], { input });
    expect(records.at(-1)).toMatchObject({ end: input.length, finished: false });
    const other = await undertone(['analyze', '-', ...JSONL], { input: input.replace('died', 'smiled') });
    expect(records.at(-1).scores.valence).toBeLessThan(other.records.at(-1).scores.valence - 0.1);
  });

  it('draws a table with trajectories, and no control characters', async () => {
    const { stdout } = await undertone(['analyze', '-'], {
      input: 'We \x1b[31mcheered for the whole of that long and lovely day. We mourned and',
    });
    expect(stdout).toMatch(/line +trajectory +valence +determination/);
    expect(stdout).toMatch(/[▁-█]{3}… .*We mourned and/);
    expect(stdout).not.toContain('\x1b');
  });

  it('writes CSV in which no text is a formula', async () => {
    const { stdout } = await undertone(['analyze', '-', '--format', 'csv'], {
      input: '=SUM(A1) is a hateful, "awful" thing.',
    });
    const [row] = Papa.parse(stdout, { header: true }).data;
    expect(row.text).toBe(`'=SUM(A1) is a hateful, "awful" thing.`);
    expect(Number(row.valence)).toBeLessThan(0);
  });
});

describe('JSONL rows', () => {
  const files = {
    'a.jsonl':
      '{"id":12345678901234567890,"Text":"Late, again.\\nFurious."}\n\n{"id":"007","Text":""}\n{"id":3,"Text":"Lovely!"}\n',
  };

  it('gives one record a row, with its fields as typed', async () => {
    const { stdout, records } = await undertone(['analyze', 'a.jsonl', '--column', 'text', ...JSONL], { files });
    expect(stdout).toContain('{"row":1,"fields":{"id":12345678901234567890,');
    expect(records[1]).toEqual({ row: 2, fields: { id: '007', Text: '' }, scores: null, skipped: 'empty' });
    expect([records[0].scores.valence < 0, records[2].scores.valence > 0]).toEqual([true, true]);
  });

  it('keeps them as typed in CSV too', async () => {
    const { stdout } = await undertone(['analyze', 'a.jsonl', '--column', 'text', '--format', 'csv'], { files });
    expect(Papa.parse(stdout, { header: true, skipEmptyLines: true }).data.map(({ id }) => id)).toEqual([
      '12345678901234567890',
      '007',
      '3',
    ]);
  });
});

describe('context', () => {
  const [DEATH, BOOTS] = ['They buried him on Friday, and she wept.', 'His boots were still by the back door.'];
  const files = {
    'a.md': `${DEATH} ${BOOTS}\n`,
    'alone.md': `${BOOTS}\n`,
    'a.csv': `answer\n"${DEATH} ${BOOTS}"\n${BOOTS}\n`,
  };
  const valencesOf = async (...args) =>
    (await undertone([...args, ...JSONL], { files })).records.map(({ scores }) => scores.valence);

  it('is the same in prose, a book and a row, stops at a file and a row, and can be switched off', async () => {
    const [, after, alone] = await valencesOf('analyze', 'a.md', 'alone.md');
    expect(after).toBeLessThan(alone - 0.1);
    expect((await valencesOf('report', 'a.md'))[1]).toBe(after);
    expect((await valencesOf('analyze', 'a.csv', '--column', 'answer', '--sentences')).slice(1)).toEqual([
      after,
      alone,
    ]);
    for (const command of ['analyze', 'report'])
      expect((await valencesOf(command, 'a.md', '--context', 'off'))[1]).toBe(alone);
  });
});
