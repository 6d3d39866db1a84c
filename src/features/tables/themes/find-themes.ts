import { capitalised, highest, itemAt, sumOf } from '../../../base';
import { CLEAR_FIT, Fitter, MAX_SHORTFALL, MIN_FIT } from './fits';
import { nounsIn, type Noun } from './nouns';
import { OVERALL_TOPIC, profileOf, type Profile, type TopicSpace } from './topic-space';
import { OVERALL, type CodebookLine } from './types';
import { dot, nearness } from './vectors';

const MAX_THEMES = 20;
/** Of the commonest nouns, this many are tried as themes. */
const MAX_NOUNS = 150;
/** Two names whose vectors are this near mean the same: "Film" and "Movie". */
const MIN_SYNONYMY = 0.6;
/** A candidate is another's double unless this share of its clauses is its own. */
const MIN_NOVELTY = 0.6;
/** A noun names a common topic if it is in this share of its clauses: "Pool", where "Facilities" would say less. */
const MIN_NAMING_SHARE = 0.6;
/** A noun is the thing reviewed if this share of its clauses says "this hotel". The hotel's restaurant is "the restaurant". */
const MIN_POINTING_SHARE = 0.1;
const MAX_KEYWORDS = 6;
const MIN_KEYWORD_NEARNESS = 0.4;

interface Candidate {
  readonly name: string;
  readonly profile: Profile;
  /** Of a common topic. */
  readonly words?: readonly string[];
  /** How well it fits the clauses that speak for it, by their indices. */
  readonly fits: ReadonlyMap<number, number>;
}

/**
 * A codebook for some clauses. The candidates are the common topics and the clauses' own commonest nouns. The one that
 * accounts for the most is taken, then the one that accounts for the most of the rest, and so on.
 */
export async function findThemes(
  space: TopicSpace,
  clauses: readonly string[],
  signal?: AbortSignal,
): Promise<CodebookLine[]> {
  const found = nounsIn(clauses);
  const vectors = await space.vectorsOf(
    found.map(({ text }) => text),
    signal,
  );
  const nouns = found.map((noun, at) => ({ ...noun, vector: itemAt(vectors, at) }));
  const commonest = nouns.slice(0, MAX_NOUNS);
  const named = [
    ...space.topics.map((profile) => ({ ...profile, profile })),
    ...commonest
      .filter(({ vector }, at) => commonest.slice(0, at).every((other) => dot(vector, other.vector) < MIN_SYNONYMY))
      .map(({ text, vector }) => ({ name: capitalised(text), profile: profileOf([vector]) })),
  ];
  const candidates = named.map((each) => ({ ...each, fits: new Map<number, number>() }));
  const fitter = new Fitter(
    space,
    named.map(({ profile }) => profile),
  );
  (await fitter.fitsOf(clauses, signal)).forEach(({ fits }, clause) => {
    const least = Math.max(CLEAR_FIT, Math.max(...fits.slice(0, space.topics.length)) - MAX_SHORTFALL);
    fits.forEach((fit, at) => fit >= least && itemAt(candidates, at).fits.set(clause, fit));
  });
  const chosen = choose(candidates, minClausesOf(clauses.length));
  const lines: CodebookLine[] = [];
  for (const candidate of chosen) {
    const names = [
      ...chosen.filter((other) => other !== candidate).map(({ name }) => name),
      ...lines.map(({ theme }) => theme),
    ];
    lines.push(lineOf(candidate, chosen, { clauses, nouns }, names));
  }
  const whole =
    lines[chosen.findIndex(({ name }) => name === OVERALL_TOPIC)] ??
    lines.find(({ theme }) => isReviewed(theme.toLowerCase(), space, clauses));
  // Under the name "Hotel", it would seem to be one part of a stay among others.
  return lines.map((line) => (line === whole ? { ...line, theme: OVERALL, topic: line.theme } : line));
}

function isReviewed(noun: string, { topics }: TopicSpace, clauses: readonly string[]): boolean {
  const pointing = `this ${noun}`;
  const countOf = (words: string) => clauses.filter((clause) => clause.toLowerCase().includes(words)).length;
  return (
    topics.some(({ name, words }) => name === OVERALL_TOPIC && words.includes(pointing)) &&
    countOf(pointing) > MIN_POINTING_SHARE * countOf(noun)
  );
}

/** A theme needs three of a hundred clauses, and sixteen of three thousand. */
function minClausesOf(count: number): number {
  return Math.max(2, 0.28 * Math.sqrt(count));
}

function choose(candidates: readonly Candidate[], minClauses: number): Candidate[] {
  const chosen: Candidate[] = [];
  const covered = new Set<number>();
  while (chosen.length < MAX_THEMES) {
    const open = candidates
      .map((candidate) => ({ candidate, own: [...candidate.fits].filter(([clause]) => !covered.has(clause)) }))
      .filter(({ candidate, own }) => own.length >= Math.max(minClauses, MIN_NOVELTY * candidate.fits.size))
      .filter(({ candidate }) => !chosen.some((other) => areSynonyms(candidate, other)));
    const [best] = highest(open, 1, ({ own }) => sumOf(own, ([, fit]) => fit - MIN_FIT));
    if (!best) break;
    chosen.push(best.candidate);
    for (const [clause] of best.own) covered.add(clause);
  }
  return chosen;
}

/** A profile's first phrase is its name. */
function areSynonyms(a: Candidate, b: Candidate): boolean {
  return nearness(itemAt(a.profile.phrases, 0), b.profile.phrases.slice(0, 1)) >= MIN_SYNONYMY;
}

/** Its description lists the nouns that belong to it more than to any other, and then those of its topic's words that were said. */
function lineOf(
  candidate: Candidate,
  chosen: readonly Candidate[],
  { clauses, nouns }: { clauses: readonly string[]; nouns: readonly (Noun & { vector: Float32Array })[] },
  takenNames: readonly string[],
): CodebookLine {
  const { name, profile, fits } = candidate;
  const countOf = (noun: Noun) => [...noun.clauses].filter((clause) => fits.has(clause)).length;
  const own = nouns.filter(
    (noun) =>
      countOf(noun) > noun.clauses.size / 2 &&
      nearness(noun.vector, profile.phrases) >=
        Math.max(MIN_KEYWORD_NEARNESS, ...chosen.map((other) => nearness(noun.vector, other.profile.phrases))),
  );
  const keywords = highest(own, MAX_KEYWORDS, countOf);
  const [first] = keywords;
  const isNaming =
    first && countOf(first) >= MIN_NAMING_SHARE * fits.size && !takenNames.includes(capitalised(first.text));
  const theme = isNaming ? capitalised(first.text) : name;
  const said = clauses
    .filter((_, at) => fits.has(at))
    .join('\n')
    .toLowerCase();
  const words = new Set([
    name.toLowerCase(),
    ...keywords.map(({ text }) => text),
    ...(candidate.words ?? []).filter((word) => said.includes(word)),
  ]);
  words.delete(theme.toLowerCase());
  return { theme, description: [...words].slice(0, MAX_KEYWORDS).join(', ') };
}
