import { expect, it } from 'vitest';
import schema from '../../../../media/undertone.schema.json';
import { bookFolderOf, listsChaptersIn, splitProject } from '../../../../src/documents/project/book-folder';
import { aliasChanges, entryRemovals, renameChanges } from '../../../../src/documents/project/changes';
import { planBook } from '../../../../src/documents/project/chapters';
import { rulesFor } from '../../../../src/documents/project/project';
import { editProject, parseProject } from '../../../../src/documents/project/project-file';
import { EMOTIONS } from '../../../../src/emotion/emotions';
import { diskPathOf, LOCAL_DISK } from '../../../../src/hosts/cli/local-disk';
import { htmlPage } from '../../../../src/presentation/export/html';
import { writeFiles } from '../../../support/git';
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
  const folder = writeFiles(scratchFolder(), {
    '1.md': 'One.',
    'arc.html': htmlPage('Arc', ['<p>Undertone 0.1.0</p>']),
  });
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

it.each([
  ['/work/novel', '/work/novel'],
  ['/work/novel/Chapters', '/work/novel'],
  ['/work/novel/manuscript/02 Part Two', '/work/novel'],
  ['/work/part-1', '/work'],
  ['/work/book-2', '/work/book-2'],
  ['/work/party', '/work/party'],
])('takes chapters in %s for the book in %s', (folder, book) => {
  expect(bookFolderOf(folder, '/work')).toBe(book);
});

it.each([
  [['a/*.md'], true],
  [['**/ch*.md'], true],
  [['a/1.md'], true],
  [['ab/1.md', 'b'], false],
])('knows whether the chapters %j reach into a folder', (chapters, reaches) => {
  expect(listsChaptersIn(parseProject(JSON.stringify({ chapters })), 'a')).toBe(reaches);
});

const JOY = { emotion: 'joy', atMost: 90 };

it.each([0, 2])('gives a book its share of a project file, indented by %i', (indent) => {
  const belief = { sentence: 'No.', statement: 'It rains.', stance: 'yes' };
  const shared = {
    title: 'Both',
    characters: { Ann: ['Nan'] },
    intents: [JOY, { ...JOY, file: 'b/1.md' }, { ...JOY, file: 'a/1.md' }],
    ignore: { 'a/1.md': ['A.'], 'b/1.md': ['B.'] },
    beliefs: [{ ...belief, file: 'a/2.md' }],
    later: true,
  };
  const { own, rest } = splitProject(JSON.stringify(shared, null, indent), 'a');
  expect(JSON.parse(own)).toEqual({
    characters: shared.characters,
    intents: [JOY, { ...JOY, file: '1.md' }],
    ignore: { '1.md': ['A.'] },
    beliefs: [{ ...belief, file: '2.md' }],
    later: true,
  });
  expect(JSON.parse(rest)).toEqual({
    ...shared,
    intents: shared.intents.slice(0, 2),
    ignore: { 'b/1.md': ['B.'] },
    beliefs: [],
  });
});

it.each(['[J]', '[J,]', '[J,J]', '[J, J,]', '[\nJ,\nJ, // Why\n]', '[ J, J ]'])('removes any entry of %j', (list) => {
  const text = `{"intents": ${list.replaceAll('J', JSON.stringify(JOY))}}`;
  const { intents } = parseProject(text);
  for (const gone of intents) {
    const edited = editProject(
      text,
      entryRemovals('intents', intents, (each) => each === gone),
    );
    expect(parseProject(edited).intents).toHaveLength(intents.length - 1);
  }
});

it('counts an intent that is stored twice once', () => {
  expect(rulesFor(parseProject(JSON.stringify({ intents: [JOY, JOY] })), 'a.md').intents).toEqual([JOY]);
});

it('takes in the project files of a book’s subfolders, and tells of one that is broken', async () => {
  const folder = writeFiles(scratchFolder(), {
    'undertone.json': JSON.stringify({ characters: { Liz: [] }, intents: [JOY] }),
    'a/1.md': 'One.',
    'a/undertone.json': JSON.stringify({
      characters: { Eliza: ['Liz', 'Beth'] },
      intents: [JOY, { emotion: 'fear', atMost: 75 }],
      ignore: { '1.md': ['One.'] },
      dismissed: [{ kind: 'slack', quotes: ['One.'] }],
    }),
    'b/1.md': 'Two.',
    'b/undertone.json': '{',
  });
  const { project, innerFolders, notices } = await planBook(LOCAL_DISK, diskPathOf(folder));
  expect([innerFolders, project.dismissed]).toEqual([['a'], [{ kind: 'slack', quotes: ['One.'] }]]);
  const emotionsOf = (path) => rulesFor(project, path).intents.map(({ emotion }) => emotion);
  expect([emotionsOf('a/1.md'), emotionsOf('b/1.md')]).toEqual([['joy', 'fear'], ['joy']]);
  expect(rulesFor(project, 'a/1.md').ignored).toEqual(['One.']);
  expect(Object.fromEntries(project.characters)).toEqual({ Liz: [], Eliza: ['Beth'] });
  expect(notices).toEqual([expect.stringMatching(/^In the folder b: Line 1/)]);
});
