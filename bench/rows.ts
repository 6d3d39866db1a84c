/** Times the built command on a short and a long table of GoEmotions' comments: `npx tsx bench/rows.ts DATA [WORDS [FLAG…]]`. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { answerOf } from '../src/documents/table/answers';
import { csvLine } from '../src/presentation/export/lines';
import { readTsv, ROOT } from './data/files';

const SIZES = [5000, 50_000];
const SHORT_WORDS = 5;
/** A child can measure itself on every system. */
const PROBE = `process.on('exit', () => console.log(JSON.stringify(process.resourceUsage())));`;

const [data = '', words = 'Infinity', ...more] = process.argv.slice(2);
const comments = ['train', 'dev', 'test']
  .flatMap((split) => readTsv(data, 'goemotions', `${split}.tsv`))
  .map(([text = '']) => text);
const short = comments.filter((text) => text.split(' ').length <= SHORT_WORDS);
const dropped = short.filter((text) => answerOf(text, 'english').skipped === 'not English');
console.log(`${String(dropped.length)} of ${String(short.length)} short comments are taken for another language.`);

const folder = mkdtempSync(join(tmpdir(), 'rows-'));
try {
  writeFileSync(join(folder, 'probe.cjs'), PROBE);
  console.log('| Rows | Processor seconds | Per row, ms | Peak memory, MB |\n| --- | --- | --- | --- |');
  for (const size of SIZES) {
    const rows = comments.slice(0, size).map((text, at) => [at % 5, text.split(' ').slice(0, Number(words)).join(' ')]);
    writeFileSync(join(folder, 'in.csv'), [['group', 'text'], ...rows].map(csvLine).join(''));
    const flags = ['--column', 'text', '--group-by', 'group', '-o', 'out.jsonl', '--report', 'report.html'];
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      ['--require', './probe.cjs', join(ROOT, 'dist', 'cli.js'), 'analyze', 'in.csv', ...flags, ...more],
      { cwd: folder, encoding: 'utf8' },
    );
    if (status !== 0 || readFileSync(join(folder, 'out.jsonl'), 'utf8').split('\n').length !== size + 1)
      throw new Error(stderr);
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stdout) as NodeJS.ResourceUsage;
    const seconds = (userCPUTime + systemCPUTime) / 1e6;
    const cells = [size, seconds.toFixed(0), ((1000 * seconds) / size).toFixed(1), (maxRSS * 1024e-6).toFixed(0)];
    console.log(`| ${cells.join(' | ')} |`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
