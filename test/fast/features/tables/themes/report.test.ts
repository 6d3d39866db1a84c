import { expect, it } from 'vitest';
import { exportableThemes } from '../../../../../src/features/tables/export-themes';
import { TableAnalysis } from '../../../../../src/features/tables/service';
import { open } from '../../../../support/tables';

const codebook = [{ theme: 'Pay', description: '' }];

/** An answer that says "pay" complains of the theme. */
async function reportOn(content, request = {}, choice = { codebook, isFound: false }) {
  const plain = await TableAnalysis.of(await open(content), { column: 'text', emotions: ['valence'], ...request });
  const analysis = plain.withThemes(choice);
  for await (const cell of analysis.cells()) {
    const scores = { valence: -0.5 };
    const themes = cell.text.includes('pay') ? [{ name: choice.codebook[0].theme, scores, text: cell.text }] : [];
    analysis.add({ ...cell, scores, themes, sentences: [] });
  }
  return analysis.report({ version: '1' });
}

it('gives the shares of each column of answers, and none of them all together', async () => {
  const report = await reportOn(`text,dislikes\n${'Nice desks,Low pay\nNice desks,Long hours\n'.repeat(10)}`, {
    column: ['text', 'dislikes'],
  });
  expect(report.themes.parts.map(({ column, themes }) => [column, themes[0].complaints.value])).toEqual([
    ['text', 0],
    ['dislikes', 0.5],
  ]);
  const { render } = exportableThemes(report, {});
  expect(render.html()).toMatch(/Themes in “text”<\/h2>\n<img[^]*Themes in “dislikes”<\/h2>\n<img/);
  expect(render.svg().match(/>Pay \(\d+\)</g)).toEqual(['>Pay (0)<', '>Pay (10)<']);
});

it.each(['csv', 'jsonl', 'html'])('masks contacts in %s, and quotes no tiny group', async (kind) => {
  const rows = `${'Big,Low pay says ann@example.com\n'.repeat(5)}${'Tiny,My pay is late\n'.repeat(4)}`;
  const text = exportableThemes(await reportOn(`team,text\n${rows}`, { groupBy: 'team' }), {}).render[kind]();
  expect(text).toContain('Low pay says [email]');
  expect(text).not.toContain('example');
  expect(text).not.toMatch(/Tiny.*is late/);
});

it('leaves no piece of a contact where it cuts a quotation', async () => {
  for (const contact of ['07700 900 123', 'see:zoe@example.com'])
    for (let length = 280; length < 300; length++) {
      const answer = `pay${'-'.repeat(length - 4)}${contact.includes('@') ? '-' : ' '}${contact} and more words than fit`;
      const { render } = exportableThemes(await reportOn(`text\n${`${answer}\n`.repeat(5)}`), {});
      expect(JSON.parse(render.jsonl().split('\n')[0]).quotes).toEqual([expect.stringMatching(/^pay[^\d@z]*…$/)]);
    }
});

it.each([
  [{ isFound: true }, 'themes that were found in the answers by their'],
  [{ isFound: true, isEdited: true }, 'found in the answers and edited by the analyst'],
  [{ isFound: false }, 'the themes of a codebook by their'],
  [{ isFound: false, isEdited: true }, 'a codebook that the analyst edited'],
])('says in its methods where the themes %j came from', async (source, words) => {
  const { methods } = await reportOn(
    'text\nLow pay\n',
    {},
    { ...source, codebook: [{ ...codebook[0], topic: 'Wages' }] },
  );
  expect(methods).toContain(words);
});

it('words a finding about the theme "Overall"', async () => {
  const choice = { codebook: [{ theme: 'Overall', description: '' }], isFound: true };
  const rows = 'North,Low pay\nSouth,Long hours\n'.repeat(30);
  const { summary } = await reportOn(`team,text\n${rows}`, { groupBy: 'team' }, choice);
  expect(summary.findings[0].text).toContain('complain about the overall experience');
});
