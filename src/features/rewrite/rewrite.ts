import { highest, InputError, itemAt, straightened, wordsOf } from '../../base';
import { changedWordCount } from '../../base/word-changes';
import { skipReasonOf } from '../../documents/prose/prose';
import { toldIn } from '../../emotion';
import { keepsAnchors } from './anchors';
import { moveOf, scoreAll } from './movement';
import { originalOf, type WordedScorer } from './original';
import { checkExcerpt, isWhole, partsOf, excerptOf, withCode, type Part, type Excerpt } from './excerpt';
import type { Drafter } from './drafts';
import { shortlistOf, type Earlier } from './shortlist';
import { splice } from './splice';
import { NOTHING_NAMED, type Proposal, type ProposingJob, type RewriteOptions, type SteeringTarget } from './types';
import { judgeOf, type Version } from './judge';

/** Versions of an excerpt that say the same with a different feeling. A long one is taken a sentence at a time. */
export async function rewrite(
  scorer: WordedScorer,
  drafter: Drafter,
  excerpt: Excerpt,
  target: SteeringTarget,
  options: RewriteOptions = {},
  { signal, onProgress, onPartial }: ProposingJob = {},
): Promise<Proposal> {
  checkExcerpt(excerpt);
  const { refining, context = [] } = options;
  if (target.shows && !excerpt.sentences.some(namesFeeling)) throw new InputError(NOTHING_NAMED);
  // A feeling is shown a sentence at a time, so that the others stay as they are.
  const whole = target.shows ? excerpt.sentences.length === 1 : isWhole(excerpt);
  const places = partsOf(excerpt, whole);
  const textsOf = (some: readonly Part[]) => some.map(({ text }) => straightened(text));
  const parts = textsOf(places);
  const refined = refining && textsOf(partsOf(excerptOf(refining.text, excerpt.format, excerpt.frame), whole));
  const earlier = refined?.length === parts.length ? refined : undefined;
  const shortlists = parts.map((): Version[] => []);
  const sourceOf = (texts: readonly string[]) =>
    places.reduceRight(
      (source, part, at) =>
        source.slice(0, part.start) +
        (shortlists[at]?.find(({ text }) => text === texts[at])?.source ??
          sourceFor(part, itemAt(texts, at), whole) ??
          part.source) +
        source.slice(part.end),
      excerpt.source,
    );
  const scores = itemAt(await scoreAll(scorer, [excerpt.text], context, target, signal), 0);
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
    if (opening === text || skipReasonOf(text) || (target.shows && !namesFeeling({ text }))) continue;
    const neighbours = {
      before: [options.before, ...parts.slice(0, index)].join(' '),
      after: [...parts.slice(index + 1), options.after].join(' '),
      context: [...context, ...parts.slice(0, index)],
    };
    const part = itemAt(places, index);
    const original = await originalOf(scorer, text, neighbours, target);
    let from: Earlier | undefined;
    if (refining && earlier) {
      const version = itemAt(earlier, index);
      const read = itemAt(await scoreAll(scorer, [version], original.context, target, signal), 0);
      from = { text: version, move: moveOf(original.scores, read, target), way: refining.way };
    }
    const brief = { original, shown: withCode(part), neighbours, target, opening, refining: from, signal };
    const judge = judgeOf(
      scorer,
      brief,
      (version, draft) => sourceWithCode(part, draft) ?? sourceFor(part, version, whole),
    );
    const found: Version[] = [];
    for await (const drafts of drafter(brief)) {
      if (drafts.length === 0 && latest.candidates.length === 0) latest = { ...latest, declined: true };
      found.push(...(await judge(drafts)));
      const shortlist = shortlistOf(found, original, target, from);
      if (shortlist.every((version, rank) => version === shortlists[index]?.[rank])) continue;
      shortlists[index] = shortlist;
      latest = await proposal();
      onPartial?.(latest);
    }
  }
  return latest;
}

const namesFeeling = ({ text }: { readonly text: string }) => toldIn(text).length > 0;

/** Undefined if the markup cannot take the text. One sentence of several stays one, so that a refinement can find it again. */
function sourceFor(part: Part, text: string, whole: boolean): string | undefined {
  const source = splice(part, text);
  if (source === undefined || !keepsAnchors(part.source, source)) return undefined;
  return whole || excerptOf(source, part.format, part.frame).sentences.length === 1 ? source : undefined;
}

/** Where code is the only markup, a draft that has the same code in the same order may move it. */
function sourceWithCode(part: Part, draft: string): string | undefined {
  const codeIn = (text: string) => String(text.match(/`[^`]*`|[`*_~<>[\]]|\/\/\S*/g));
  const isPlain = part.source.includes('`') && withCode(part) === part.source;
  return isPlain && codeIn(draft) === codeIn(part.source) ? draft : undefined;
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
