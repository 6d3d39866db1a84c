import { expect, it } from 'vitest';
import { rain, startWorker, VIEW } from '../../../../support/workers';

const AT_TOP = { uri: 'a', version: 1, offset: 0, ...VIEW };

async function scorerWith(text: string) {
  const worker = await startWorker('scorer');
  await worker.call('load', {});
  await worker.call('open', { ...AT_TOP, format: 'markdown', text });
  return worker;
}

it("gives a band that is the sentence's view without its words of description", async () => {
  const worker = await scorerWith('She wept in *terrible* grief.');
  const bands = await worker.call('bandAt', AT_TOP);
  const [{ view }] = await worker.call('sentenceAt', AT_TOP);
  expect(bands).toEqual([{ start: view.start, end: view.end, words: view.words, trajectory: view.trajectory }]);
});

it('gives no band in a language that only its trigrams tell', async () => {
  const worker = await scorerWith(
    'Talvella vanha kalastaja istui usein pienen saunan portailla katsellen kuinka lumi peitti hiljaa rannan kivet veneet verkot.',
  );
  expect(await worker.call('bandAt', AT_TOP)).toEqual([]);
  expect(await worker.call('sentenceAt', AT_TOP)).toMatchObject([{ skipped: 'not English' }]);
});

it('answers a keystroke before it has searched a long document for broken markup', async () => {
  const worker = await scorerWith(`${`${rain(3)}\n\n`.repeat(5000)}<!-- never closed`);
  const notices = worker.call('notices', AT_TOP);
  const band = worker.call('bandAt', AT_TOP);
  expect(await Promise.race([notices.then(() => 'notices'), band.then(() => 'band')])).toBe('band');
  expect(await notices).toMatchObject([{ message: expect.stringContaining('never closed') }]);
});
