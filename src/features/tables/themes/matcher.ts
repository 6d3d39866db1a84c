import { itemAt } from '../../../base';
import { isContentWord, wordsIn } from '../../../base/lexicon';
import { clauseTextsOf } from './clauses';
import { CLEAR_FIT, Fitter, MAX_SHORTFALL, MIN_FIT } from './fits';
import { says } from './nouns';
import { OVERALL_TOPIC, profileOf, type Profile, type Topic, type TopicSpace } from './topic-space';
import type { Codebook, CodebookLine } from './types';
import { dot, nearness } from './vectors';

/** A line that is this like a common topic is also known by that topic's words. */
const MIN_LIKENESS = 0.5;
/** A clause that is this near to a quotation says the same. */
const MIN_SAMENESS = 0.9;

/** The names of a clause's themes, each with how well it fits. */
export type Match = ReadonlyMap<string, number>;

/** Gives clauses their themes. What a clause gets depends on the codebook alone, and never on other clauses. */
export class Matcher {
  private constructor(
    private readonly codebook: Codebook,
    private readonly fitter: Fitter,
    /** The vectors of each quotation's clauses. */
    private readonly quoted: ReadonlyMap<CodebookLine, readonly Float32Array[]>,
  ) {}

  static async of(space: TopicSpace, codebook: Codebook, signal?: AbortSignal): Promise<Matcher> {
    const lines = codebook.filter(({ quotation }) => !quotation);
    const own: Profile[] = [];
    for (const line of lines) own.push(profileOf(await space.vectorsOf(phrasesOf(line), signal)));
    const owners = space.topics.map((topic) => ownersOf(topic, lines, own));
    const profiles = own.map(({ phrases }, index) =>
      profileOf([
        ...phrases,
        ...space.topics.flatMap((topic, at) => (owners[at]?.includes(index) ? topic.phrases : [])),
      ]),
    );
    // "A lovely restaurant" is near to food and to service, and nearer to this topic, which competes even if no line has it.
    const rivals = space.topics.filter(({ name }, at) => name === OVERALL_TOPIC && owners[at]?.length === 0);
    const quoted = new Map<CodebookLine, Float32Array[]>();
    for (const line of codebook)
      if (line.quotation) quoted.set(line, await space.vectorsOf(clauseTextsOf(line.quotation), signal));
    return new Matcher(codebook, new Fitter(space, [...profiles, ...rivals]), quoted);
  }

  async match(clauses: readonly string[], signal?: AbortSignal): Promise<Match[]> {
    return (await this.fitter.fitsOf(clauses, signal)).map(({ vector, fits }, at) => {
      let next = 0;
      return matchOf(
        this.codebook.map((line) => {
          const quoted = this.quoted.get(line);
          const isNamed = Boolean(line.within) && !quoted && says(itemAt(clauses, at), line.topic ?? line.theme);
          return {
            line,
            isNamed,
            fit: quoted ? Number(nearness(vector, quoted) >= MIN_SAMENESS) : itemAt(fits, next++),
          };
        }),
        fits[next],
      );
    });
  }
}

/**
 * The themes themselves compete. Then each part and quotation has its turn, in the codebook's order. A part takes a clause
 * that names it whatever their fit, since a theme that lists the same word fits as well.
 */
function matchOf(lines: readonly { line: CodebookLine; fit: number; isNamed: boolean }[], overallFit = 0): Match {
  const match = new Map<string, number>();
  const take = (theme: string, fit: number) => match.set(theme, Math.max(fit, match.get(theme) ?? 0));
  const wholes = lines.filter(({ line }) => !line.within && !line.quotation);
  const least = Math.max(MIN_FIT, Math.min(overallFit, CLEAR_FIT), ...wholes.map(({ fit }) => fit - MAX_SHORTFALL));
  for (const { line, fit } of wholes) if (fit >= least) take(line.theme, fit);
  for (const { line, fit, isNamed } of lines) {
    const { theme, within = '', quotation } = line;
    const takes = quotation
      ? fit > 0 && (!within || match.has(within))
      : (isNamed && match.has(within)) || fit > (match.get(within) ?? Infinity);
    if (!takes) continue;
    match.delete(within);
    if (theme) take(theme, fit);
  }
  return match;
}

/** The line as a whole, and each thing that it lists. */
function phrasesOf({ theme, topic = theme, description }: CodebookLine): string[] {
  const items = description.split(/[,;:.()/\n]|\b(?:and|or)\b/).filter((item) => wordsIn(item).some(isContentWord));
  return [topic, ...(description ? [`${topic}: ${description}`] : []), ...items.map((item) => item.trim())];
}

/** The line that is most like a topic. A part of a theme may share it, so that splitting one leaves the whole as it was. */
function ownersOf(topic: Topic, lines: Codebook, profiles: readonly Profile[]): number[] {
  const likeness = profiles.map(
    ({ centre, phrases }) =>
      (dot(centre, topic.centre) + Math.max(...phrases.map((phrase) => nearness(phrase, topic.phrases)))) / 2,
  );
  const least = Math.max(MIN_LIKENESS, ...likeness.filter((_, at) => !lines[at]?.within));
  return [...likeness.keys()].filter((at) => itemAt(likeness, at) >= least);
}
