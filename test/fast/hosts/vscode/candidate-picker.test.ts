import { expect, it } from 'vitest';
import { CandidatePicker } from '../../../../src/hosts/vscode/rewrite/candidate-picker';
import { walkSeries } from '../../../../src/hosts/vscode/rewrite/series';

const proposalOf = (...texts) => ({
  scores: { joy: 0 },
  candidates: texts.map((text) => ({ text, scores: { joy: 1 } })),
});

function start(hasSkipped = false) {
  const asked = [];
  const picker = new CandidatePicker({
    title: 'Rewrite',
    writerName: 'large, on this computer',
    source: 'It was.',
    emotion: 'joy',
    canRefine: true,
    series: { hasSkipped },
    propose: (attempt, job) => new Promise((_, reject) => asked.push({ attempt, job, reject })),
    onList: () => undefined,
    onShown: () => undefined,
  });
  const outcome = picker.pick();
  return {
    picker,
    asked,
    outcome,
    offer: (...texts) => asked.at(-1).job.onPartial(proposalOf(...texts)),
    send: (kind, text, id = picker.list.id) => picker.receive({ kind, id, text }),
    texts: () => picker.list.versions.map(({ text }) => text),
  };
}

it('does nothing on Enter while the first version is awaited', async () => {
  const { send, offer, outcome, asked } = start();
  send('keep');
  offer('A.');
  send('keep', 'A.');
  expect(await outcome).toMatchObject({ text: 'A.' });
  expect(asked[0].job.signal.aborted).toBe(true);
});

it('keeps its versions when another try fails, and says why', async () => {
  const { picker, send, offer, asked, texts } = start();
  offer('A.');
  send('again');
  asked[1].reject(new Error('Too many requests.'));
  await expect.poll(texts).toEqual(['A.']);
  expect(picker.list).toMatchObject({ failure: expect.stringContaining('Too many requests'), activity: undefined });
  send('again');
  expect(picker.list.failure).toBeUndefined();
});

it('keeps the version that was seen, though better ones have pushed it out', async () => {
  const { send, offer, outcome, texts } = start();
  offer('A.', 'B.');
  send('highlight', 'B.');
  offer('C.', 'A.');
  expect(texts()).toEqual(['C.', 'A.', 'B.']);
  send('keep', 'B.');
  expect(await outcome).toMatchObject({ text: 'B.' });
});

it('goes back to the list before a refinement, then to a skipped sentence, and drops keys meant for another list', async () => {
  const { picker, send, offer, outcome, asked, texts } = start(true);
  offer('A.', 'B.');
  const { id } = picker.list;
  send('gentler', 'B.');
  expect(asked[1].attempt).toMatchObject({ seed: 1, refining: { text: 'B.', way: 'gentler' } });
  send('skip', undefined, id);
  send('back');
  expect(texts()).toEqual(['A.', 'B.']);
  send('back');
  expect(await outcome).toBe('back');
});

it('goes back over a sentence that was replaced, and does not offer that again', async () => {
  const outcomes = ['skipped', { text: 'B.' }, 'back', { text: 'A.' }, 'skipped'];
  const offered = [];
  await walkSeries(
    ['a', 'b', 'edited', 'c'],
    (item) => item !== 'edited',
    async (item, _, { hasSkipped }) => (offered.push([item, hasSkipped]), outcomes.shift()),
  );
  expect(offered.join(' ')).toBe('a,false b,true c,true a,false c,false');
});
