/** What a reader goes by to tell who speaks, or whom a sentence is about. The names of the facts are the network's inputs. */
import { sumOf } from '../../../base';
import { NOBODY, type Cast, type Person } from './cast';
import type { Chances, Evidence } from './evidence';
import type { Habits } from './habits';
import type { Mention } from '../../../documents/people/mentions';
import { PLAIN_NOUNS, RELATIVES } from '../../../documents/people/person-words';
import { likeliest, TRACES, type Stage } from './stage';
import type { Step } from '../../../documents/people/steps';

/** A book part of the way through a reading. */
export interface Reading {
  readonly steps: readonly Step[];
  readonly cast: Cast;
  readonly stage: Stage;
  /** For each step. Those ahead are of the reading before, or only what a name makes plain. */
  readonly chances: readonly (Chances | undefined)[];
  /** The first reading has none. */
  readonly habits?: Habits;
}

/** How many steps are looked through for the speeches around one. */
const REACH = 14;
const TITLE_OF_ROLE = new Map(
  Object.entries({ doctor: 'dr', surgeon: 'dr', baronet: 'sir', captain: 'capt', professor: 'prof', master: 'mr' }),
);

function factsFor(place: string) {
  const named = (fact: string) => `${place} ${fact}`;
  const [one, addressed, spokenOf, subject] = [
    named('is of'),
    named('addresses'),
    named('speaks of'),
    named('has subject'),
  ];
  const [other, fits, clashes, exists] = [named('names'), named('fits'), named('clashes'), named('exists')];
  const [adjoins, far, asks, hails] = [named('adjoins'), named('is far'), named('asks'), named('hails unlike')];
  return {
    one,
    addressed,
    spokenOf,
    subject,
    other,
    fits,
    clashes,
    exists,
    adjoins,
    far,
    asks,
    hails,
    shares: named('shares paragraph'),
  };
}

const HERE = factsFor('this');
const SPEECHES = {
  before: [1, 2, 3, 4].map((count) => factsFor(`speech -${count}`)),
  after: [1, 2, 3].map((count) => factsFor(`speech +${count}`)),
};
const NARRATION = {
  before: [1, 2, 3].map((count) => factsFor(`sentence -${count}`)),
  after: [factsFor('sentence +1')],
};

export function gatherClues(evidence: Evidence, reading: Reading, index: number, step: Step): void {
  const { cast, stage, habits } = reading;
  const narrator = cast.narrators.get(step.chapter);
  evidence.holds('always', 1);
  evidence.holds('first reading', !habits);
  evidence.holds('first person', narrator !== undefined);
  evidence.points('nobody', NOBODY);
  evidence.points('narrator', narrator);
  evidence.rates('role', ({ isRole }) => isRole);
  evidence.rates('leads chapter', (person) => Math.sqrt(stage.weightOf(person, step)));
  evidence.rates('deeds', ({ deeds }) => deeds / (deeds + 5));
  evidence.counts(TRACES, (person) => stage.tracesOf(person));
  evidence.points('last speaker', stage.speakers[0]);
  evidence.points('speaker before', stage.speakers[1]);
  evidence.points('third speaker', stage.speakers[2]);
  ownClues(evidence, reading, step);
  for (const direction of [-1, 1]) neighbours(evidence, reading, index, step, direction);
  if (step.isSpeech) turns(evidence, reading, index, step);
  if (!habits) return;
  if (step.isSpeech) evidence.rates('voice', (person) => habits.voiceOf(index, person));
  if (step.isSpeech) evidence.rates('other voice', (person) => -habits.voiceOf(index, person));
  if (step.lead?.form === 'role') evidence.rates('role elsewhere', (person) => habits.shareOfRole(index, person));
}

/** From 1 if a pronoun or a role suits a person to −1 if it cannot be them. */
function fitOf({ gender }: Mention, person: Person, narrator: Person | undefined): number {
  return person === narrator ? -1 : gender * person.gender;
}

function ownClues(evidence: Evidence, { cast, stage }: Reading, step: Step): void {
  const { text, mentions, lead } = step;
  evidence.holds('length', Math.log(1 + text.length / 40) / 3);
  evidence.holds('asks', text.includes('?'));
  evidence.holds('exclaims', text.includes('!'));
  evidence.holds('goes on', step.lastParagraph > step.paragraph);
  if (!step.isSpeech) for (const [fact, pattern] of WORDINGS) evidence.holds(fact, pattern.test(text));
  mentionClues(evidence, HERE, step, cast);
  const narrator = cast.narrators.get(step.chapter);
  evidence.holds('unled', !lead);
  evidence.holds('thinks', !narrator && mentions.some(({ form }) => form === 'I'));
  if (!lead) return;
  const [named, kind] = [cast.people.get(lead), `${lead.form} ${lead.use}`];
  evidence.holds(`led by ${kind}`, 1);
  evidence.holds('lead opens', lead.opens);
  evidence.holds('lead acts', lead.acts);
  evidence.holds('lead is new', lead.isNew);
  evidence.points(`is ${kind}`, named);
  const pronouns = mentions.filter((each) => each.form === 'pronoun' && each !== lead);
  evidence.rates('fits other pronouns', (person) => pronouns.some((each) => fitOf(each, person, narrator) > 0.3));
  const inner = mentions.findLast((each) => each.use === 'subject' && each !== lead);
  evidence.points('is last subject', inner && cast.people.get(inner));
  if (named && !named.isRole) return;
  // These tell who a pronoun or a role stands for.
  const suits = (person: Person) => person !== named && fitOf(lead, person, narrator) > -0.3;
  const [subject, earlier] = stage.subjects.filter(suits);
  evidence.points('last subject that suits', subject);
  evidence.points('earlier subject that suits', earlier);
  evidence.points('last name that suits', stage.narrated.find(suits));
  evidence.points('last speaker that suits', stage.speakers.find(suits));
  if (lead.form !== 'role') return;
  const noun = lead.text.slice(lead.text.lastIndexOf(' ') + 1);
  evidence.holds('plain noun', PLAIN_NOUNS.has(noun));
  evidence.holds('relative', RELATIVES.has(noun));
  evidence.holds('owned role', !lead.text.startsWith('the '));
  evidence.rates('has its title', ({ titles }) => titles.includes(TITLE_OF_ROLE.get(noun) ?? noun));
}

const WORDINGS = Object.entries({
  group: /^\P{L}*(?:(?:And|But|Then|So|When|As) )?(?:they|we|their|our|both|all|everyone|people)\b/iu,
  'group within': /\b(?:they|we|them|us|their|our)\b/,
  setting: /^(?:The|A|An|There|Some|Outside)\b/,
  remark: /^(?:It|That|This|But|And|Perhaps|Maybe|No|Not|What|How|Why|If)\b/,
  senses:
    /\b(?:felt|feels?|thought|thinks?|knew|knows?|seem\w*|wonder\w*|wish\w*|want\w*|remember\w*|saw|heard|heart)\b/,
  supposes: /\b(?:would|could|might|must|should|never)\b/,
  present: /\b(?:is|are|has|have|you)\b/,
});

function mentionClues(evidence: Evidence, facts: ReturnType<typeof factsFor>, step: Step, cast: Cast): void {
  const { lead } = step;
  const seen: Person[] = [];
  for (const mention of step.mentions) {
    const { use, gender } = mention;
    const person = cast.people.get(mention);
    if (use === 'addressed' && !person && gender !== 0) evidence.rates(facts.hails, (each) => -gender * each.gender);
    if (!person || (seen.includes(person) && mention !== lead)) continue;
    seen.push(person);
    const isSubject = mention === lead && use !== 'object';
    const fact =
      use === 'addressed'
        ? facts.addressed
        : use === 'quoted'
          ? facts.spokenOf
          : isSubject
            ? facts.subject
            : facts.other;
    evidence.points(fact, person);
  }
  if (lead?.form !== 'pronoun' && lead?.form !== 'role') return;
  const narrator = cast.narrators.get(step.chapter);
  evidence.rates(facts.fits, (person) => fitOf(lead, person, narrator));
  evidence.rates(facts.clashes, (person) => -fitOf(lead, person, narrator));
}

/** The speeches and the sentences of narration on one side of a step, within its scene. */
function neighbours(evidence: Evidence, reading: Reading, index: number, step: Step, direction: number): void {
  const { steps, cast, chances } = reading;
  const side = direction < 0 ? 'before' : 'after';
  let [speeches, sentences, nearer] = [0, 0, step];
  let [first, other]: (Person | undefined)[] = [];
  for (let at = index + direction; Math.abs(at - index) <= REACH; at += direction) {
    const near = steps[at];
    if (near?.scene !== step.scene) break;
    const speaker: Person | undefined = near.isSpeech && !other ? likeliest(chances[at]) : undefined;
    first ??= speaker;
    if (speaker !== first) other ??= speaker;
    const facts = near.isSpeech ? SPEECHES[side][speeches++] : NARRATION[side][sentences++];
    const gap = gapBetween(near, near.isSpeech ? nearer : step);
    if (near.isSpeech) nearer = near;
    if (!facts || (gap > 3 && !(near.isSpeech && step.isSpeech)) || (!step.isSpeech && near.isSpeech && speeches > 2))
      continue;
    evidence.holds(facts.exists, 1);
    evidence.holds(facts.shares, gap === 0);
    evidence.holds(facts.adjoins, gap === 1);
    evidence.holds(facts.far, Math.abs(at - index) / REACH);
    evidence.spreads(facts.one, chances[at]);
    if ((near.isSpeech ? speeches : sentences) > 2) continue;
    mentionClues(evidence, facts, near, cast);
    if (near.isSpeech && speeches === 1) {
      evidence.holds(facts.asks, /\?\W*$/.test(near.text));
      if (gap <= 1) evidence.spreads(gap === 0 ? `same paragraph ${side}` : `turn ${side}`, chances[at]);
    } else if (!near.isSpeech && sentences === 1) {
      if (gap === 0) evidence.spreads(`beat ${side}`, chances[at]);
      else if (Math.abs(at - index) === 1) evidence.spreads(`paragraph ${side}`, chances[at]);
      if (direction < 0 && /[:,—]$/.test(near.text)) evidence.spreads('led in by', chances[at]);
    }
  }
  evidence.points(`other speaker ${side}`, other);
}

/** In paragraphs. */
function gapBetween(a: Step, b: Step): number {
  return Math.max(0, a.paragraph - b.lastParagraph, b.paragraph - a.lastParagraph);
}

/** How much of its weight a clue keeps for each turn between, and for each paragraph of narration. */
const KEPT = { turn: 0.88, narration: 0.5, least: 0.25 };
const SIDES = ['same side', 'other side'].map((side) => ({ ...factsFor(side), voice: `${side} voice` }));

/** Where two people take turns, a name or a pronoun far up or down the page settles every other speech. */
function turns(evidence: Evidence, { steps, cast, habits }: Reading, index: number, step: Step): void {
  const narrator = cast.narrators.get(step.chapter);
  const sides = SIDES.map((facts) => ({ facts, near: [] as { at: number; speech: Step; weight: number }[] }));
  for (const direction of [-1, 1]) {
    let [weight, side, nearer] = [1, 0, step];
    for (let at = index + direction; weight > KEPT.least && Math.abs(at - index) < 3 * REACH; at += direction) {
      const speech = steps[at];
      if (speech?.scene !== step.scene) break;
      if (!speech.isSpeech) continue;
      weight *= KEPT.turn * KEPT.narration ** Math.max(0, gapBetween(speech, nearer) - 1);
      [side, nearer] = [1 - side, speech];
      sides[side]?.near.push({ at, speech, weight });
    }
  }
  for (const { facts, near } of sides) {
    const [tagged, addressed] = [new Map<Person, number>(), new Map<Person, number>()];
    const add = (totals: Map<Person, number>, person: Person | undefined, weight: number) =>
      person && totals.set(person, Math.tanh((totals.get(person) ?? 0) + weight));
    for (const { speech, weight } of near) {
      add(tagged, speech.tag && cast.people.get(speech.tag), weight);
      for (const each of speech.mentions) if (each.use === 'addressed') add(addressed, cast.people.get(each), weight);
    }
    evidence.spreads(facts.subject, tagged);
    evidence.spreads(facts.addressed, addressed);
    const pronouns = near.filter(({ speech }) => speech.tag?.form === 'pronoun');
    const clash = (person: Person) =>
      sumOf(pronouns, ({ speech: { tag }, weight }) => (tag ? weight * Math.max(0, -fitOf(tag, person, narrator)) : 0));
    if (pronouns.length > 0) evidence.rates(facts.clashes, (person) => Math.tanh(clash(person)));
    if (!habits) continue;
    const voice = (person: Person) => sumOf(near, ({ at, weight }) => weight * habits.voiceOf(at, person));
    evidence.rates(facts.voice, (person) => (1 + Math.tanh(voice(person))) / 2);
  }
}
