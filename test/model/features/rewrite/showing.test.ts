import { beforeAll, describe, expect, it } from 'vitest';
import { toldIn } from '../../../../src/emotion';
import { excerptOf } from '../../../../src/features/rewrite/excerpt';
import { localDrafter } from '../../../../src/features/rewrite/local-drafts';
import { modelDrafter } from '../../../../src/features/rewrite/model-drafts';
import { objectionTo } from '../../../../src/features/rewrite/objections';
import { originalOf } from '../../../../src/features/rewrite/original';
import { rewrite } from '../../../../src/features/rewrite/rewrite';
import { sharedGenerator, sharedScorer } from '../../shared-models';

const AIM = { emotion: 'anger', tail: 'upper', shows: true, alpha: 0.05, count: 4, seed: 0 };
const TOLD = 'Mara was furious when she read the letter.';

let scorer;
beforeAll(async () => {
  scorer = await sharedScorer();
});

const shown = async (drafter, source) =>
  (await rewrite(scorer, drafter, excerptOf(source, 'markdown'), AIM)).candidates.map(({ text }) => text);

it.each([
  [TOLD, 'Mara read the letter twice and tore it across.', undefined],
  [TOLD, 'Mara was shaking when she read the letter.', undefined],
  [TOLD, 'Mara swore when she read the letter.', undefined],
  ['She was furious.', 'She kicked the door shut.', undefined],
  ['Anger flared in her when he spoke.', 'She slapped the table when he spoke.', undefined],
  ['Joy flooded through her.', 'She laughed out loud.', undefined],
  ['He checked his phone anxiously.', 'He checked his phone over and over.', undefined],
  [TOLD, 'Mara shook with rage when she read the letter.', 'a named feeling'],
  [TOLD, 'Mara read the letter, her face a picture of thunder.', 'a named feeling'],
  [TOLD, 'Mara read the letter with mounting vehemence.', 'a named feeling'],
  ['Carmen hated the manager.', 'Carmen could not stand the manager.', 'a named feeling'],
  [TOLD, 'Mara was incandescent when she read the letter.', 'a synonym'],
  [TOLD, 'When she read the letter, Mara was absolutely ropeable.', 'a synonym'],
  ['"Go," he said sadly.', '"Go," he said bleakly.', 'a synonym'],
  ['"Go," he said sadly.', '"Go," he said.', 'a synonym'],
  [TOLD, 'Mara kicked the bin across the yard.', 'too many words'],
  ['She felt guilty about leaving the dog.', 'She could not bring herself to leave the dog.', 'a deed'],
  [TOLD, 'She shouted at Mara when she read the letter.', 'whose feeling it is'],
  [TOLD, 'She read the letter and tore it across.', 'a name'],
  ['She was furious about the £40.', 'She swore and banged the table about the £50.', 'a number, date or amount'],
])('checks %j as %j', async (text, version, objection) => {
  expect(objectionTo(await originalOf(scorer, text, {}, AIM), version)).toBe(objection);
});

describe('a local writer', () => {
  it('changes only the sentences that name a feeling, and keeps their markup', async () => {
    const versions = await shown(
      localDrafter(await sharedGenerator()),
      'It was noon. Mara was furious when she read the **letter**. A cart went by.',
    );
    expect(versions.length).toBeGreaterThan(0);
    for (const version of versions) {
      expect(version).toMatch(/^It was noon\. .*Mara.*\*\*letter\*\*.* A cart went by\.$/);
      expect(toldIn(version)).toEqual([]);
    }
  });

  it('refuses a text that names none', async () => {
    await expect(shown(localDrafter(await sharedGenerator()), 'It was noon.')).rejects.toThrow(/names no feeling/);
  });
});

it("tells a user's model which words must go, and offers only its versions that show", async () => {
  const good = 'Mara read the letter and tore it across.';
  let prompt;
  const reply = async ({ text }) => ((prompt = text), `Mara was livid when she read the letter.\n${good}`);
  expect(await shown(modelDrafter({ reply }), TOLD)).toEqual([good]);
  expect(JSON.parse(prompt.split('\n').at(-1))).toEqual({ sentence: TOLD, named: ['furious'] });
});
