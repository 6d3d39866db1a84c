import { execFileSync } from 'node:child_process';
import { expect, it, onTestFinished, vi } from 'vitest';
import schema from '../../../../media/undertone.schema.json';
import { aliasChanges, renameChanges } from '../../../../src/documents/project/changes';
import { planBook } from '../../../../src/documents/project/chapters';
import { filesAt, recentRevisions } from '../../../../src/documents/project/git';
import { editProject, parseProject } from '../../../../src/documents/project/project-file';
import { EMOTIONS } from '../../../../src/emotion/emotions';
import { diskPathOf, LOCAL_DISK } from '../../../../src/hosts/cli/local-disk';
import { commit, writeFiles } from '../../../support/git';
import { scratchFolder } from '../../../support/models';

const planOf = (names, project?) =>
  planBook(
    LOCAL_DISK,
    diskPathOf(
      writeFiles(scratchFolder(), {
        ...Object.fromEntries(names.map((name) => [name, 'Text.'])),
        ...(project && { 'undertone.json': JSON.stringify(project) }),
      }),
    ),
  );

it.each([
  [['ch1.md', 'ch2.md', 'ch10.md']],
  [['Prologue.md', 'Chapter One.md', 'Chapter Two.md', 'Chapter Eleven.md', 'Epilogue.md']],
  [['Chapter IV.txt', 'Chapter V.txt', 'Chapter IX.txt']],
  [['part 2/1.tex', 'part 2/2.docx', 'part 10/1.fountain']],
])('orders %j naturally', async (names) => {
  expect((await planOf([...names.toReversed(), 'README.md', '.hidden.md', '~$lock.docx', 'cover.png'])).paths).toEqual(
    names,
  );
});

it('follows a configured order, and names a chapter that is missing', async () => {
  const plan = await planOf(['a.md', 'b.md', 'more/2.md', 'more/10.md', 'notes.md'], {
    title: 'Tide',
    chapters: ['b.md', 'more/*.md', './a.md', 'gone.md'],
  });
  expect(plan).toMatchObject({
    title: 'Tide',
    paths: ['b.md', 'more/2.md', 'more/10.md', 'a.md'],
    notices: [expect.stringContaining('gone.md')],
  });
});

it.each([
  ['{\n"title": }', 'Line 2'],
  ['[]', 'an object'],
  ['{"version": 2}', 'Update Undertone'],
  ['{"chapters": "a.md"}', 'a list of texts'],
  ['{"intents": [{"emotion": "Glee!", "atMost": 90}]}', 'one of valence'],
  ['{"intents": [{"emotion": "joy", "atMost": 0.9}]}', 'whole percentile'],
  ['{"intents": [{"emotion": "joy"}]}', 'atMost'],
])('refuses the project file %j', (text, cause) => {
  expect(() => parseProject(text)).toThrow(cause);
});

it.each([
  ['chapter', 'Did you mean "chapters"?'],
  ['Ignored', 'Did you mean "ignore"?'],
  ['publisher', 'Its fields are title, chapters'],
])('says that the field %j has no effect', async (field, advice) => {
  const { notices } = await planOf(['a.md'], { version: 1, $schema: '', [field]: ['a.md'] });
  expect(notices).toEqual([expect.stringContaining(`"${field}", which has no effect. ${advice}`)]);
});

it('says what to save a chapter as, unless a copy of it is read or the project leaves it out', async () => {
  const names = ['1.md', '1.pdf', '2.rtf', '3.rtf', '4.odt', 'old.scriv/Files/content.txt'];
  expect(await planOf(names)).toMatchObject({
    paths: ['1.md'],
    notices: [/^Left out: 2\.rtf .*\.docx.* 3\.rtf\.$/, /4\.odt/, /old\.scriv .*Compile/].map((each) =>
      expect.stringMatching(each),
    ),
  });
  expect((await planOf(names, { chapters: ['1.md', '4.odt'] })).notices).toEqual([expect.stringContaining('4.odt is')]);
  await expect(planOf(['1.doc'])).rejects.toThrow(/holds no .* 1\.doc .* Save it as/);
});

it('does not take its own report for a lost chapter', async () => {
  const folder = writeFiles(scratchFolder(), { '1.md': 'One.', 'arc.html': '<p>Made by Undertone 0.1.0</p>' });
  expect((await planBook(LOCAL_DISK, diskPathOf(folder))).notices).toEqual([]);
});

it('keeps comments and unknown fields through an edit', () => {
  const edited = editProject('{\n  // mine\n  "later": [1],\n}\n', [
    [['intents', -1], { emotion: 'joy', atLeast: 10 }],
  ]);
  expect(edited).toMatch(/\/\/ mine[^]*"later"/);
  expect(parseProject(edited).intents).toEqual([{ emotion: 'joy', atLeast: 10 }]);
});

it('follows a renamed folder, whatever commas the file has', () => {
  const text =
    '{"chapters": ["one/*.md", "oneself.md"], "intents": [{"emotion": "joy", "atMost": 9, "file": "one/a.md"}], "ignore": {"one/a.md": ["No."], }}';
  const { chapters, intents, ignore } = parseProject(
    editProject(text, renameChanges(parseProject(text), 'one', 'two')),
  );
  expect([chapters, intents[0].file, [...ignore]]).toEqual([
    ['two/*.md', 'oneself.md'],
    'two/a.md',
    [['two/a.md', ['No.']]],
  ]);
  expect(parseProject(editProject(text, [[['ignore', 'one/a.md'], undefined]])).ignore.size).toBe(0);
});

it('says when an intent is for a file that is gone', async () => {
  expect((await planOf(['a.md'], { intents: [{ emotion: 'joy', atMost: 9, file: 'old.md' }] })).notices).toEqual([
    expect.stringContaining('old.md'),
  ]);
});

it('does not take notes for chapters in a revision from before they were left out', async () => {
  const folder = writeFiles(scratchFolder(), { '1.md': 'One.', 'notes.md': 'Note.' });
  commit(folder);
  const { leftOut } = await planBook(
    LOCAL_DISK,
    diskPathOf(writeFiles(folder, { 'undertone.json': '{"chapters": ["1.md"]}' })),
  );
  expect((await filesAt({ folder }, '', 'HEAD', leftOut)).map(({ path }) => path)).toEqual(['1.md']);
});

it('merges characters with their other names, and parts them again', () => {
  const corrections = [
    ['Liz', 'Eliza'],
    ['Eliza', 'Miss Bennet'],
    ['Liz', 'Liz'],
  ];
  const text = corrections.reduce(
    (before, [name, character]) => editProject(before, aliasChanges(parseProject(before).characters, name, character)),
    '',
  );
  expect(Object.fromEntries(parseProject(text).characters)).toEqual({ 'Miss Bennet': ['Eliza'], Liz: [] });
});

it('has a schema with the emotions that the reader has', () => {
  expect(schema.properties.intents.items.properties.emotion.anyOf[0].enum).toEqual(EMOTIONS);
});

it('reads a book as it was, in the order that it had then', async () => {
  const folder = writeFiles(scratchFolder(), {
    'a é.md': 'Old.',
    'b.md': 'B.',
    'undertone.json': '{"chapters": ["b.md", "a*"]}',
  });
  await expect(recentRevisions({ folder })).rejects.toThrow('not in a Git repository');
  commit(folder);
  writeFiles(folder, { 'a é.md': 'New.', 'undertone.json': '{}' });
  const [{ revision, subject }] = await recentRevisions({ folder });
  expect(subject).toBe('First draft');
  expect((await filesAt({ folder }, '', revision)).map(({ path, content }) => [path, String(content)])).toEqual([
    ['b.md', 'B.'],
    ['a é.md', 'Old.'],
  ]);
  for (const unknown of ['nowhere', '--help', ''])
    await expect(filesAt({ folder }, '', unknown)).rejects.toThrow('knows no revision');
});

it.skipIf(process.platform === 'win32')('runs the Git that it is given, where none is on PATH', async () => {
  const folder = writeFiles(scratchFolder(), { '1.md': 'Fine.' });
  commit(folder);
  const program = execFileSync('which', ['git'], { encoding: 'utf8' }).trim();
  vi.stubEnv('PATH', folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(recentRevisions({ folder })).rejects.toThrow('add its folder to PATH');
  expect(await filesAt({ folder, program }, '', 'HEAD')).toHaveLength(1);
});
