import { highest, itemAt, straightened, wordsOf } from '../../base';
import { changedWordCount } from '../../base/word-changes';
import { skipReasonOf } from '../../documents/prose/prose';
import type { Models } from '../../models/generator';
import { keepsAnchors } from './anchors';
import { moveOf, scoreAll } from './movement';
import { originalOf } from './original';
import { checkExcerpt, isWhole, partsOf, excerptOf, type Part, type Excerpt } from './excerpt';
import { searchVersions, type Round } from './search';
import { shortlistOf, type Model } from './shortlist';
import { splice } from './splice';
import type { Proposal, ProposingJob, Refinement, RewriteOptions, SteeringTarget } from './types';
import type { Version } from './versions';

/** How versions are found. The evaluation sets it, to measure each part. */
export interface RewriteMethod {
  /** To put a feeling in, and to take one out. */
  readonly rounds: Readonly<Record<'adding' | 'removing', readonly Round[]>>;
  /** Whether the scorer weighs each token. */
  readonly steers: boolean;
}

export const REWRITE_METHOD: RewriteMethod = {
  rounds: { adding: ['edits', 'whole'], removing: ['whole', 'edits', 'more edits'] },
  steers: true,
};

const REFINING_ROUNDS: Record<Refinement, readonly Round[]> = {
  stronger: ['more edits', 'whole'],
  gentler: ['more edits', 'edits', 'edits'],
  similar: ['more edits', 'more edits'],
};

/** Versions of an excerpt that say the same with a different feeling. A long one is taken a sentence at a time. */
export async function rewrite(
  models: Models,
  excerpt: Excerpt,
  target: SteeringTarget,
  options: RewriteOptions = {},
  { signal, onProgress, onPartial }: ProposingJob = {},
  method = REWRITE_METHOD,
): Promise<Proposal> {
  checkExcerpt(excerpt);
  const { scorer, generator } = models;
  const { refining, context = [] } = options;
  const whole = isWhole(excerpt);
  const places = partsOf(excerpt, whole);
  const textsOf = (some: readonly Part[]) => some.map(({ text }) => straightened(text));
  const parts = textsOf(places);
  const refined = refining && textsOf(partsOf(excerptOf(refining.text, excerpt.format, excerpt.frame), whole));
  const earlier = refined?.length === parts.length ? refined : undefined;
  const sourceOf = (texts: readonly string[]) =>
    places.reduceRight(
      (source, part, at) =>
        source.slice(0, part.start) +
        (sourceFor(part, itemAt(texts, at), whole) ?? part.source) +
        source.slice(part.end),
      excerpt.source,
    );
  const scores = itemAt(await scoreAll(scorer, [excerpt.text], context, target, signal), 0);
  const shortlists = parts.map((): Version[] => []);
  const proposal = async (): Promise<Proposal> => {
    const versions = combinations(parts, earlier ?? parts, shortlists, target.count).map((texts) => ({
      source: sourceOf(texts),
      text: texts.join(' '),
    }));
    const read = await scoreAll(
      scorer,
      versions.map(({ text }) => text),
      context,
      target,
      signal,
    );
    return { scores, candidates: versions.map(({ source }, index) => ({ text: source, scores: itemAt(read, index) })) };
  };

  let latest: Proposal = { scores, candidates: [] };
  for (const [index, text] of parts.entries()) {
    const activity = whole ? 'Rewriting' : `Rewriting sentence ${index + 1} of ${parts.length}`;
    onProgress?.({ activity, done: index, total: parts.length, unit: 'steps' });
    const opening = openingOf(excerpt, parts, index, options.keptUntil);
    if (opening === text || skipReasonOf(text)) continue;
    const neighbours = {
      before: [options.before, ...parts.slice(0, index)].join(' '),
      after: [...parts.slice(index + 1), options.after].join(' '),
      context: [...context, ...parts.slice(0, index)],
    };
    const original = await originalOf({ scorer, vocabulary: generator.vocabulary }, text, neighbours, target);
    let model: Model | undefined;
    if (refining && earlier) {
      const from = itemAt(earlier, index);
      const move = moveOf(
        original.scores,
        itemAt(await scoreAll(scorer, [from], original.context, target, signal), 0),
        target,
      );
      model = { text: from, move, way: refining.way };
    }
    const found: Version[] = [];
    for await (const versions of searchVersions(models, {
      original,
      neighbours,
      target,
      rounds: model ? REFINING_ROUNDS[model.way] : method.rounds[original.removing ? 'removing' : 'adding'],
      steers: method.steers,
      opening,
      from: model?.text,
      fits: (version) => version.startsWith(opening) && sourceFor(itemAt(places, index), version, whole) !== undefined,
      signal,
    })) {
      found.push(...versions);
      const shortlist = shortlistOf(found, original, target, model);
      if (shortlist.every((version, rank) => version === shortlists[index]?.[rank])) continue;
      shortlists[index] = shortlist;
      latest = await proposal();
      onPartial?.(latest);
    }
  }
  return latest;
}

/** Undefined if the markup cannot take the text. One sentence of several stays one, so that a refinement can find it again. */
function sourceFor(part: Part, text: string, whole: boolean): string | undefined {
  const source = splice(part, text);
  if (source === undefined || !keepsAnchors(part.source, source)) return undefined;
  return whole || excerptOf(source, part.format, part.frame).sentences.length === 1 ? source : undefined;
}

/** The part of a sentence that lies within the kept opening of its excerpt. */
function openingOf({ words }: Excerpt, parts: readonly string[], index: number, keptUntil = 0): string {
  const kept = words.filter(({ end }) => end <= keptUntil).length - wordsOf(parts.slice(0, index).join(' ')).length;
  const text = itemAt(parts, index);
  return kept > 0 ? text.slice(0, wordsOf(text)[kept - 1]?.end) : '';
}

/** Every sentence's best, then every sentence's second, and so on. The last changes one sentence, as little as it can. */
function combinations(
  originals: readonly string[],
  unchanged: readonly string[],
  shortlists: readonly (readonly Version[])[],
  count: number,
): string[][] {
  const depth = Math.max(...shortlists.map(({ length }) => length));
  const ranks = Array.from({ length: depth }, (_, rank) =>
    shortlists.map((list, index) => (list[rank] ?? list[0])?.text ?? itemAt(unchanged, index)),
  );
  if (count === 1 || shortlists.filter(({ length }) => length > 0).length < 2) return ranks;
  const singles = shortlists.flatMap((list, index) => list.map(({ text }) => unchanged.with(index, text)));
  const smallest = highest(singles, 1, (texts) => -changedWordCount(originals.join(' '), texts.join(' ')));
  return [...ranks.slice(0, count - 1), ...smallest];
}
