/** What a reader would say of some scenes and answers. None of them is in the training data. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { groupBy, mean } from '../../../src/base/lists';
import { readProse } from '../../../src/documents/prose/prose';
import { EMOTIONS } from '../../../src/emotion/emotions';
import { withContext } from '../../../src/emotion/passage';
import { scoresOf } from '../../../src/emotion/trajectory';
import { ROOT } from '../../support/models';
import { sharedScorer } from '../shared-models';

async function read(source) {
  const sentences = [...withContext(readProse(source, 'markdown'))].filter(({ kind }) => kind === 'prose');
  const readings = await (await sharedScorer()).read(sentences, { emotions: EMOTIONS });
  return sentences.map(({ scene }, at) => ({ scene, ...scoresOf(readings[at]) }));
}

const lastOf = async (source) => (await read(source)).at(-1);

describe('in a story', () => {
  it('finds the death the saddest of four chapters, and the teasing happier', async () => {
    const sentences = await read(readFileSync(join(ROOT, 'test/support/fixtures/four-chapters.md'), 'utf8'));
    const chapters = [...groupBy(sentences, ({ scene }) => scene).values()];
    const meansOf = (emotion) => chapters.map((chapter) => mean(chapter.map((scores) => scores[emotion])));
    const [sadness, [kitchen, ward]] = [meansOf('sadness'), meansOf('valence')];
    expect(sadness.indexOf(Math.max(...sadness))).toBe(1);
    expect(ward).toBeLessThan(0);
    expect(kitchen).toBeGreaterThan(ward);
  });

  it('reads the same sentence by what came before it', async () => {
    const last = 'His boots were still by the back door.';
    const mourning = await lastOf(`They buried him on Friday. Afterwards she walked home by herself. ${last}`);
    const ordinary = await lastOf(`He had gone to the shop in his trainers. She put the kettle on. ${last}`);
    expect(mourning.sadness).toBeGreaterThan(ordinary.sadness + 0.2);
  });

  it.each([
    ['grief', 'The doctor shook his head. Their little boy was dead. She held the small cold body and howled.'],
    ['fear', 'Someone was in the house. The handle of her door began to turn. She could not move or scream.'],
    [
      'anger',
      '“You stole it from your own mother!” He kicked the chair over. “Get out, you filthy liar, before I kill you!”',
    ],
    ['tension', 'The timer showed nine seconds. There were two wires, and he did not know which to cut.'],
  ])('takes %s near the top of its scale', async (emotion, scene) => {
    expect((await lastOf(scene))[emotion]).toBeGreaterThan(0.7);
  });

  it('finds little in a plain errand', async () => {
    const { valence, tension, sadness, anxiety } = await lastOf(
      'She took the bus into town. The bank was on the corner of Mill Street.',
    );
    expect(Math.max(Math.abs(valence), tension, sadness, anxiety)).toBeLessThan(0.2);
  });
});

describe('in an answer', () => {
  it.each([
    ['Rude staff', -1],
    ['Overpriced and noisy', -1],
    ['Spotless room', 1],
  ])('scores “%s” on its side however it is typed', async (text, sign) => {
    const spellings = [text, `${text}.`, text.toLowerCase(), `${text.toUpperCase()}.`];
    const valences = await Promise.all(spellings.map(async (each) => sign * (await lastOf(each)).valence));
    expect(Math.min(...valences)).toBeGreaterThan(0.3);
    expect(Math.max(...valences) - Math.min(...valences)).toBeLessThan(0.02);
  });

  it('takes no feeling from a handle', async () => {
    const [glad, cross] = await Promise.all(
      ['@joy_and_love', '@rage_hater'].map((name) => lastOf(`${name} the shop opens at six.`)),
    );
    expect(glad).toEqual(cross);
  });

  it('does not let praise soften the complaint after it', async () => {
    expect((await lastOf('The food was superb. We waited an hour for the bill.')).valence).toBeLessThan(-0.2);
  });

  it('tells a slight from a complaint', async () => {
    const slight = await lastOf('If you had bothered to read my message, you would know that.');
    const complaint = await lastOf('The delivery arrived damaged, so we need a replacement.');
    expect([slight.harshness > 0.5, complaint.harshness < 0.2]).toEqual([true, true]);
  });
});
