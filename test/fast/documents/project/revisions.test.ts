import { execFileSync } from 'node:child_process';
import { mkdirSync, renameSync } from 'node:fs';
import { join, posix } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { planBook } from '../../../../src/documents/project/chapters';
import { Revisions } from '../../../../src/documents/project/revisions';
import { diskPathOf, LOCAL_DISK, systemPathOf } from '../../../../src/hosts/cli/local-disk';
import { commit, git, writeFiles } from '../../../support/git';
import { scratchFolder } from '../../../support/models';

async function revisionsOf(path: string, program?: string) {
  const plan = await planBook(LOCAL_DISK, diskPathOf(path));
  const target = posix.relative(plan.folder, diskPathOf(path));
  return Revisions.of({ ...plan, folder: systemPathOf(plan.folder), target, program });
}

const textsAt = async (path: string, revision: string) =>
  (await (await revisionsOf(path)).filesAt(revision)).map((file) => `${file.path}: ${file.content}`);
const subjectsOf = async (path: string) => (await (await revisionsOf(path)).recent()).map(({ subject }) => subject);

function committed(files: Record<string, string>): string {
  const folder = writeFiles(scratchFolder(), files);
  commit(folder);
  return folder;
}

it('reads a book as it was, in the order that it had then', async () => {
  const folder = committed({ 'a é.md': 'Old.', 'b.md': 'B.', 'undertone.json': '{"chapters": ["b.md", "a*"]}' });
  writeFiles(folder, { 'a é.md': 'New.', 'undertone.json': '{}' });
  const [{ revision, subject }] = await (await revisionsOf(folder)).recent();
  expect(subject).toBe('First draft');
  expect(await textsAt(folder, revision)).toEqual(['b.md: B.', 'a é.md: Old.']);
  for (const unknown of ['nowhere', '--help', ''])
    await expect(textsAt(folder, unknown)).rejects.toThrow('knows no revision');
});

it('says when there is no repository, or was no book', async () => {
  const folder = writeFiles(scratchFolder(), { 'old/1.md': 'One.' });
  await expect(revisionsOf(folder)).rejects.toThrow('not in a Git repository');
  commit(folder);
  writeFiles(folder, { 'new/1.md': 'Another.' });
  await expect(textsAt(join(folder, 'new'), 'HEAD')).rejects.toThrow('there was no');
  commit(folder);
  await expect(textsAt(join(folder, 'new'), 'HEAD~')).rejects.toThrow('there was no');
});

it('does not take notes for chapters in a revision from before they were left out', async () => {
  const folder = writeFiles(committed({ '1.md': 'One.', 'notes.md': 'Note.' }), {
    'undertone.json': '{"chapters": ["1.md"]}',
  });
  expect(await textsAt(folder, 'HEAD')).toEqual(['1.md: One.']);
});

it.each(['novel', 'novel/1.md', '.'])('finds the repository of %s below the project file', async (target) => {
  const top = writeFiles(scratchFolder(), { 'undertone.json': '{}', 'novel/1.md': 'One.' });
  commit(join(top, 'novel'));
  expect(await textsAt(join(top, target), 'HEAD')).toEqual(['novel/1.md: One.']);
  expect(await subjectsOf(join(top, target))).toEqual(['First draft']);
});

describe('a book that has moved', () => {
  const FILES = { 'draft/1.md': 'One.', 'draft/two/2.md': 'Two.', 'other/1.md': 'Other.' };
  const TEXTS = ['1.md: One.', 'two/2.md: Two.'];

  it.each([
    ['git mv', (top) => git(top, 'mv', 'draft', 'novel')],
    ['a rename that Git was not told of', (top) => renameSync(join(top, 'draft'), join(top, 'novel'))],
  ])('is followed after %s', async (_, move) => {
    const top = committed(FILES);
    move(top);
    expect(await textsAt(join(top, 'novel'), 'HEAD')).toEqual(TEXTS);
    expect(await subjectsOf(join(top, 'novel'))).toEqual(['First draft']);
  });

  it('is followed through several commits, however much it was rewritten between them', async () => {
    const top = committed(FILES);
    git(top, 'mv', 'draft', 'middle');
    commit(top, 'Move');
    commit(writeFiles(top, { 'middle/1.md': 'Quite new.', 'middle/two/2.md': 'As is this.' }), 'Rewrite');
    mkdirSync(join(top, 'books'));
    git(top, 'mv', 'middle', 'books/novel');
    commit(top, 'Shelve');
    expect(await textsAt(join(top, 'books/novel'), 'HEAD~3')).toEqual(TEXTS);
    expect(await subjectsOf(join(top, 'books/novel'))).toEqual(['Shelve', 'Rewrite', 'Move', 'First draft']);
  });

  it('is followed as one file', async () => {
    const top = committed(FILES);
    git(top, 'mv', 'draft/1.md', 'story.md');
    expect(await textsAt(join(top, 'story.md'), 'HEAD')).toEqual(['story.md: One.']);
  });

  it('leaves out what stayed behind', async () => {
    const top = committed({ '1.md': 'One.', 'notes.md': 'Note.' });
    mkdirSync(join(top, 'novel'));
    git(top, 'mv', '1.md', 'novel');
    expect(await textsAt(join(top, 'novel'), 'HEAD')).toEqual(['1.md: One.']);
  });
});

it.skipIf(process.platform === 'win32')('runs the Git that it is given, where none is on PATH', async () => {
  const folder = committed({ '1.md': 'Fine.' });
  const program = execFileSync('which', ['git'], { encoding: 'utf8' }).trim();
  vi.stubEnv('PATH', folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(revisionsOf(folder)).rejects.toThrow('add its folder to PATH');
  expect(await (await revisionsOf(folder, program)).filesAt('HEAD')).toHaveLength(1);
});
