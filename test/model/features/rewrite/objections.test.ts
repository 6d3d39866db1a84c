import { beforeAll, expect, it } from 'vitest';
import { commonWords } from '../../../../src/features/rewrite/common-words';
import { doubtsAbout, objectionTo, objectionToEnding } from '../../../../src/features/rewrite/objections';
import { originalOf } from '../../../../src/features/rewrite/original';
import { sharedScorer } from '../../shared-models';

let scorer;
beforeAll(async () => {
  scorer = await sharedScorer();
});

async function objection(text, rewrite, tail, before = '') {
  return objectionTo(await originalOf(scorer, text, { before }, { emotion: 'annoyance', tail }), rewrite);
}

const REFUND = 'Ana cannot refund the £40 before 3 May.';

it.each([
  [REFUND, 'Sadly, Ana cannot refund the £40 before 3 May.', undefined],
  [REFUND, 'Ana simply can’t refund the £40 before 3 May!', undefined],
  [REFUND, 'Ana can refund the £40 before 3 May.', 'a negation'],
  [REFUND, 'Ana cannot refund the £50 before 3 May.', 'a number, date or amount'],
  [REFUND, 'Ana just cannot refund the $40 before 3 May.', 'a number, date or amount'],
  [REFUND, 'Ana cannot refund the £3 before 40 May.', 'a number, date or amount'],
  [REFUND, 'Ana, for two reasons, cannot refund the £40 before 3 May.', 'a number, date or amount'],
  [REFUND, 'Ana cannot refund the £40 before 3 March.', 'a name'],
  [REFUND, 'Ana cannot refund the £40 after 3 May.', 'a word of time or place'],
  [REFUND, 'Emily, Ana cannot refund the £40 before 3 May.', 'a name'],
  [REFUND, 'They cannot refund the £40 before 3 May.', 'a name'],
  [REFUND, 'Ana and Tom cannot refund the £40 before 3 May.', 'a name'],
  [REFUND, '"Poor Ana cannot refund the £40 before 3 May."', 'a quotation mark or bracket'],
  [REFUND, 'Sorry, Ana cannot refund the £40 before 3 May.', 'an admission'],
  [REFUND, 'Ana cannot refund the £40 before 3 May!', 'a copy'],
  [REFUND, 'Ana is unable to refund the £40 before 3 May.', undefined],
  [REFUND, 'Before 3 May, Ana cannot so much as refund the £40.', undefined],
  ['He heard the gate open.', 'He heard the gate open. He did not hear it close.', undefined],
  ['He heard the gate open.', 'He never heard the gate open.', 'a negation'],
  ['He spent his days scanning files.', 'He wasted his days scanning files, one page after another.', undefined],
  ['We cut it from 40 to 9 in May.', 'We hacked it from 9 to 40 in May.', 'a number, date or amount'],
  ["Oksana's patch cut the time.", 'It was Oksana whose patch cut the time.', undefined],
  ['They will send the parcel.', 'Annoyingly, we will send the parcel.', 'a person'],
  ['She opened the gate.', `She opened the gate, ${'and on and '.repeat(5)}on.`, 'too long'],
  ['The user_id was empty.', 'The wretched userid was empty.', 'a name'],
  ['Tom hit Sam.', 'Sam struck Tom.', 'a name'],
  ['It cost a million.', 'It cost all of half a million.', 'a number, date or amount'],
  ['Ivo thanked Nell.', 'Nell curtly thanked Ivo.', 'a name'],
  ['It took twenty minutes.', 'It took twenty long hours.', 'a unit'],
  ['The parcel may arrive late.', 'The wretched parcel will arrive late.', 'a hedge'],
  ['We are checking the bill.', 'We promise we are checking the bill.', 'a promise'],
  ['Gudrun has found a speaker.', 'Gudrun has been unable to find a speaker.', 'a reversal'],
  ['The door was locked.', 'The door was annoyingly unlocked.', 'a reversal'],
  ['She opened the gate.', 'He crossly opened the gate.', 'a person'],
  ['The gate was open.', 'The stupid gate is open.', 'the tense'],
  ['Zuberi carried the skellwand south.', 'Zuberi crossly carried the stick south.', 'a dialect or invented word'],
  [
    "He was fixin' the old fence all day.",
    'He was crossly fixing the old fence all day.',
    'a dialect or invented word',
  ],
  ['The printer is out of paper.', 'The weather is dreadful.', 'too many words'],
  ["We paid O'Brien in full.", "We grudgingly paid O'Connor in full.", 'a name'],
  ['The US office rang the client.', 'The office crossly rang the client.', 'a name'],
  ['We moved to plan B at once.', 'We crossly moved to plan C at once.', 'a name'],
  ['They asked Will about the old roof.', 'They crossly asked about the old roof.', 'a name'],
  ['She sent one parcel.', 'She crossly sent a parcel.', 'a number, date or amount'],
  ['It took 3 days and 2 weeks.', 'It took 3 weeks and 2 dreary days.', 'a unit'],
  ['The crate weighs 40 kg.', 'The wretched crate weighs 40 lb.', 'a unit'],
  ['He did not sign but paid.', 'He did sign but crossly never paid.', 'a negation'],
  ['The bill has a mistake in it.', 'Sorry, the bill has a flaw in it.', 'an admission'],
  ['"Go home quickly," she said.', '"Go home," she crossly said quickly.', 'a quotation mark or bracket'],
  ["'It is yours' she said.", "'It is yours, she crossly said.", 'a quotation mark or bracket'],
  ['She opened the gate.', 'She crossly opens the gate.', 'the tense'],
  ['She opened a gate.', 'She opened a infuriating gate.', 'a slip'],
  ['We should go ahead with the launch.', 'We should press ahead with the launch.', undefined],
  ['"I will find him," said Ilse.', '"I will find him," vowed Ilse.', undefined],
  ['We said the fix is due in May.', 'We promised the fix is due in May.', 'a promise'],
  ['"You said that before," Ilse said.', '"You said that before," Ilse snapped.', undefined],
  ['His record was well known.', 'His sorry record was well known.', undefined],
  ['"Is that the only road?" I asked.', '"Surely that is not the only road?" I asked.', undefined],
  ['About 60% of staff replied.', 'No more than about 60% of staff replied.', undefined],
  ['The inn had a tin roof.', 'The inn would have a tin roof.', undefined],
])('with a feeling put in, %j as %j has %s', async (text, rewrite, expected) => {
  expect(await objection(text, rewrite, 'upper')).toBe(expected);
});

it.each([
  ['Why the hell did your idiot driver lose my parcel?', 'Your driver lost my parcel.', undefined],
  ["I can't stand this nonsense, the lift is out again.", 'The lift is out.', undefined],
  ['Your useless team never filed the permit.', 'Your team filed the permit.', 'a negation'],
  ["Your useless team didn't bother submitting the permit.", 'Your team filed the permit.', 'a negation'],
  ["I can't believe you lost the parcel.", 'You lost the parcel.', undefined],
  ["I don't like being at home and going to the damn wire.", 'I like going to the wire.', 'a negation'],
  ['Keep your sloppy edits out of my section.', 'Keep your edits in my section.', 'a word of time or place'],
  ["We shut because you people couldn't be bothered to ship.", "We shut, as we couldn't ship.", 'a person'],
  ['The damn report is late.', 'The report is late, and we will send it.', 'a promise'],
  ['I am tired of your pathetic excuses.', 'I am very satisfied with your excuses.', 'a complaint into praise'],
  ['Redo the slides and use your brain.', 'Please redo the slides with more care.', undefined],
  ['omg just pick a date, nobody has all day', 'can you pick a date? people are waiting', undefined],
  ['Do not send the bloody invoice to Acme.', 'Could you send the invoice to Acme?', 'a negation'],
  ['We did not receive the damn payment.', 'We received the payment, unfortunately.', 'a negation'],
  ['You crashed the damn build.', 'You did not crash the build.', 'a negation'],
  ['Send the damn file before Friday.', 'Send the file at any point after Friday.', 'a word of time or place'],
  ['You idiots billed $500 instead of $50.', 'You billed $50 instead of $500.', 'a number, date or amount'],
  ['Stop pestering me about the report.', 'I will send the report.', 'a promise'],
  ['You lost the damn Acme file, Tariq.', 'Tariq, you lost the Acme file.', undefined],
  ['You stupidly lost my parcel.', 'We lost my parcel.', 'a person'],
  ['The bloody deal is off if the bank refuses.', 'The deal is off, as the bank refuses.', 'a condition'],
  ['Beijing sent the damn order.', 'They sent the order.', 'a name'],
  ['Your useless team lost 3 parcels.', 'Your team lost some parcels.', 'a number, date or amount'],
  ['The damn report is late.', 'The report is late, which is my fault.', 'an admission'],
  ["I'm appalled that the roof still leaks.", "I'm pleased that the roof still leaks.", 'a complaint into praise'],
  ["I'm appalled that the roof still leaks.", "I'm concerned that the roof still leaks.", undefined],
  ['Your incompetence cost me the flight.', 'Your mistake cost me the flight.', undefined],
  ['For the love of God, stop hitting reply-all.', 'Please stop hitting reply-all.', undefined],
  ['Return my trailer, you two-faced crook.', 'Please return my trailer.', undefined],
  ['Even my six-year-old could see the totals are wrong.', 'The totals are wrong.', undefined],
  ['Your damn dog bit my six-year-old.', 'Your dog bit my child.', 'a number, date or amount'],
  ['Your idiots caused a two-week delay.', 'Your staff caused a delay.', 'a number, date or amount'],
  ['I have ALREADY sent it THREE TIMES!!', 'I have already sent it three times.', undefined],
  ['Credit my damn account or I sue.', "If you don't credit my account, I will sue.", undefined],
  ['Maybe learn git before you wreck the branch.', 'Please learn git before you change the branch.', undefined],
  ['The damn parcel may be lost.', 'The parcel is lost.', 'a hedge'],
])('with a feeling taken out, %j as %j has %s', async (text, rewrite, expected) => {
  expect(await objection(text, rewrite, 'lower')).toBe(expected);
});

it('lets a version apologise where remorse was asked for', async () => {
  const original = await originalOf(scorer, 'I missed your message.', {}, { emotion: 'remorse', tail: 'upper' });
  expect(objectionTo(original, "I'm sorry I missed your message.")).toBeUndefined();
  expect(objectionTo(original, 'I missed your message, which is my fault.')).toBe('an admission');
});

it('doubts a person whom the neighbours lack', async () => {
  const doubts = async (before) => {
    const original = await originalOf(
      scorer,
      'Ilse shut the gate.',
      { before },
      { emotion: 'annoyance', tail: 'upper' },
    );
    return doubtsAbout(original, 'Ilse shut the gate with her foot.');
  };
  expect([await doubts(''), await doubts('She had waited long enough.')]).toEqual([1, 0]);
});

it.each([
  [' it was late, and Ana left.', undefined],
  [' it was late, and Anabel left.', 'a name'],
  [' all ten had gone.', 'a number, date or amount'],
  [' both parcels of the two had gone.', undefined],
  [' it was our fault.', 'an admission'],
  [' we guarantee a new roof.', 'a promise'],
])('holds the ending %j to what came before it', (ending, expected) => {
  const known = { before: 'Ana often sent two.', opening: 'When it came,', isCommon: commonWords(scorer.vocabulary) };
  expect(objectionToEnding(known, ending)).toBe(expected);
});
