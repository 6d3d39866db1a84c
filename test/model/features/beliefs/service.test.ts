import { beforeAll, expect, it } from 'vitest';
import { labelledScenes, sceneOf } from '../../../../bench/data/scenes';
import { continueAs, steeringOf } from '../../../../src/features/beliefs/point-of-view';
import { BeliefProbes } from '../../../../src/features/beliefs/probe-files';
import { evidenceIn } from '../../../../src/features/beliefs/read-scene';
import { readBeliefs } from '../../../../src/features/beliefs/service';
import { timelinesOf } from '../../../../src/features/beliefs/timelines';
import { sharedGenerator, sharedModels } from '../../shared-models';

const probes = new BeliefProbes(sharedModels.engine, 'small');
const scene = sceneOf(labelledScenes('dev')[0]);
let generator, encode;
beforeAll(async () => {
  generator = await sharedGenerator();
  encode = (text) => generator.vocabulary.encode(text);
});

const distance = (a, b) => Math.sqrt(a.reduce((sum, value, at) => sum + (value - b[at]) ** 2, 0));

it('agrees with the training recipe on a whole scene', async () => {
  const timelines = timelinesOf(scene, await readBeliefs(sharedModels, { writer: 'small', scene }));
  const believed = scene.sentences.flatMap((_, at) =>
    [0, 1].flatMap((who) => timelines.map(({ characters }) => characters[who][at].yes)),
  );
  const expected = probes.tensors('check.believed');
  expect(Math.max(...expected)).toBeGreaterThan(0.5);
  // Passes of another size round otherwise.
  expect(distance(believed, expected) / Math.sqrt(expected.length)).toBeLessThan(0.05);
});

it('reads the end of a sentence of over 256 tokens', async () => {
  const opening = `Ann counted ${'1, 2, 3, 4, 5, 6, 7, 8, 9, '.repeat(11)}and saw that the key was`;
  expect(encode(opening).length).toBeGreaterThan(256);
  const asked = [];
  const inspect = () => (inquiries) => (asked.push(...inquiries), generator.inspect()(inquiries));
  const sentences = [`${opening} in the drawer.`];
  const long = { sentences, characters: ['Ann'], statements: ['The key is in the drawer.'] };
  const [{ says }] = await evidenceIn({ ...generator, inspect }, probes, long);
  expect(generator.vocabulary.decode(asked[0].text)).toBe(sentences[0]);
  const [other] = await evidenceIn(generator, probes, { ...long, sentences: [`${opening} in the coat.`] });
  expect(says[0][0]).toBeGreaterThan(other.says[0][0]);
});

it('hides the earlier text from a narrow question, and from no other', async () => {
  const [first, second] = ['It rained.', 'It snowed.'].map((opening) => [
    ...encode(opening).slice(0, 2),
    ...encode('. Ann left.'),
  ]);
  const firstLayerOf = async (text, end) =>
    (await generator.inspect()([{ text, questions: [encode('\nAnn')], hidden: { start: 0, end } }]))[0][0].subarray(
      0,
      generator.architecture.width,
    );
  expect(distance(await firstLayerOf(first, 3), await firstLayerOf(second, 3))).toBe(0);
  expect(distance(await firstLayerOf(first, 0), await firstLayerOf(second, 0))).toBeGreaterThan(0);
});

it('steers one branch and leaves the other, and no steering is none', async () => {
  const steering = steeringOf(probes.tensors, { ...probes.steering, strength: 20 }, generator.architecture);
  const draft = await generator.begin('continue', encode('Ann thinks that'));
  const nextOf = async (own) => (await draft.branch(encode(' the key is'), own).read([[]]))[0][0];
  const [plain, steered, nought] = [await nextOf(), await nextOf(steering), await nextOf(steering.map(() => 0))];
  const moved = (next) =>
    [...plain].reduce((sum, [token, log]) => sum + Math.abs(Math.exp(log) - Math.exp(next.get(token) ?? -99)), 0);
  expect(moved(steered)).toBeGreaterThan(0.2);
  expect(moved(nought)).toBeLessThan(0.1);

  const request = { sentences: scene.sentences, character: scene.characters[0], seed: 1 };
  const texts = await continueAs(generator, steering, request);
  expect(texts.steered).not.toBe(texts.unsteered);
  expect(texts.unsteered).toMatch(new RegExp(`^${request.character}\\b.+[.!?…"]$`));
});

it('gives evidence as it comes, and stops when it is cancelled', async () => {
  const controller = new AbortController();
  const lengths = [];
  const onPartial = ({ evidence }) => lengths.push(evidence.length) && controller.abort();
  const long = { ...scene, sentences: Array(40).fill('The tap dripped.') };
  await expect(
    readBeliefs(sharedModels, { writer: 'small', scene: long }, { signal: controller.signal, onPartial }),
  ).rejects.toThrow('aborted');
  expect(lengths).toEqual([4]);
});
