import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { systemFolder } from '../../../../src/models/store/layout';
import { learnedNames, learnedPath } from '../../../../src/models/store/learned-emotions';
import { ModelStore } from '../../../../src/models/store/model-store';
import { moveEmotions } from '../../../../src/models/store/move-emotions';
import RELEASED from '../../../support/fixtures/nostalgic.emotion.json';
import { writeFiles } from '../../../support/git';
import { scratchFolder } from '../../../support/models';
import { environmentOf, IS_ROOT, NOBODY } from '../../../support/new-user';

const NAME = RELEASED.name;
const FIRST = JSON.stringify(RELEASED);
const SECOND = JSON.stringify({ ...RELEASED, examples: RELEASED.examples.slice(1) });

let cache, data;
const put = (folder, text, name = NAME) => writeFiles(folder, { [`emotions/${name}.emotion.json`]: text });
const emotions = (choice) => new ModelStore(choice).emotions;
const move = (choice) => moveEmotions(emotions(choice));
const installed = (choice) => readFileSync(emotions(choice).pathOf(NAME), 'utf8');
const setAside = () =>
  readdirSync(join(data, 'set-aside')).map((name) => readFileSync(join(data, 'set-aside', name), 'utf8'));

beforeEach(() => {
  if (IS_ROOT) process.seteuid(NOBODY);
  for (const [name, value] of Object.entries(environmentOf(scratchFolder()))) vi.stubEnv(name, value);
  [cache, data] = [systemFolder('cache'), systemFolder('data')];
});

afterEach(() => {
  if (IS_ROOT) process.seteuid(0);
  vi.unstubAllEnvs();
});

it('writes nothing when there is nothing to move', async () => {
  expect([await move(), existsSync(data)]).toEqual([[], false]);
});

it('moves files as they are, damaged or not, out of reach of a cleaner and of model.folder', async () => {
  put(put(cache, FIRST), '{"examples": [', 'broken');
  expect(emotions().names()).toEqual(['broken', NAME]);
  expect(await move()).toEqual(Array(2).fill(expect.stringContaining(data)));
  expect([learnedNames(cache), await move()]).toEqual([[], []]);
  rmSync(cache, { recursive: true });
  expect(installed({ modelFolder: scratchFolder() })).toBe(FIRST);
  expect(readFileSync(learnedPath(data, 'broken'), 'utf8')).toBe('{"examples": [');
});

it('keeps both when a name is in use, however many move at once', async () => {
  put(cache, FIRST);
  const modelFolder = put(scratchFolder(), SECOND);
  const notices = (await Promise.all([move(), move({ modelFolder }), move(), move({ modelFolder })])).flat();
  expect([installed(), ...setAside()].sort()).toEqual([FIRST, SECOND].sort());
  expect(notices).toHaveLength(2);
  expect(notices.join()).toMatch(/set-aside.*--name/);
});

it('takes the same examples for the same emotion, as after a move that was killed or a new fit', async () => {
  put(cache, FIRST);
  const refitted = JSON.stringify({ ...RELEASED, readerHash: 'newer' });
  put(data, refitted);
  expect([await move(), installed(), learnedNames(cache)]).toEqual([[], refitted, []]);
});

it('sets aside one that there is no room for', async () => {
  for (const letter of 'abcdefgh') put(data, FIRST, `mood-${letter}`);
  put(cache, SECOND);
  expect([await move(), setAside()]).toEqual([[expect.stringContaining('8 others')], [SECOND]]);
});

it("leaves model.folder its copy, which may be the command line's, and does not bring back what is removed", async () => {
  const modelFolder = put(scratchFolder(), FIRST);
  await move({ modelFolder });
  expect([installed(), installed({ home: modelFolder })]).toEqual([FIRST, FIRST]);
  await emotions({ modelFolder }).remove(NAME);
  expect([await move({ modelFolder }), emotions({ modelFolder }).names()]).toEqual([[], []]);
});

it('keeps everything in UNDERTONE_HOME, where that is set', async () => {
  const home = put(scratchFolder(), FIRST);
  put(cache, SECOND);
  vi.stubEnv('UNDERTONE_HOME', home);
  await move();
  await emotions().install({ ...RELEASED, name: 'wistful' });
  expect(learnedNames(home)).toEqual([NAME, 'wistful']);
  expect([installed({ modelFolder: scratchFolder() }), existsSync(data)]).toEqual([FIRST, false]);
});

describe.skipIf(process.platform === 'win32')('with permissions and links', () => {
  async function whileReadOnly(folder, work) {
    chmodSync(folder, 0o555);
    await work().finally(() => chmodSync(folder, 0o755));
  }

  it('copies from a read-only cache once, and privately', async () => {
    await whileReadOnly(join(put(cache, FIRST), 'emotions'), async () => {
      expect([(await move()).length, await move(), learnedNames(cache)]).toEqual([1, [], [NAME]]);
      expect(statSync(learnedPath(data, NAME)).mode & 0o777).toBe(0o600);
      await emotions().remove(NAME);
      expect([await move(), emotions().names()]).toEqual([[], []]);
    });
  });

  it('uses an emotion where it is while the data folder cannot be written', async () => {
    put(cache, FIRST);
    mkdirSync(data, { recursive: true });
    await whileReadOnly(data, async () => expect([await move(), installed()]).toEqual([[], FIRST]));
  });

  it('deletes nothing where the cache is a link to the data folder', async () => {
    put(data, FIRST);
    mkdirSync(cache, { recursive: true });
    symlinkSync(join(data, 'emotions'), join(cache, 'emotions'));
    expect([await move(), installed()]).toEqual([[], FIRST]);
  });
});
