import { highest, itemAt, straightened } from '../../base';
import type { Replier } from '../../models/chat/language-model';
import { END_MARK, NOT_PROSE } from '../../models/decoding/token-rules';
import { commonWords } from './common-words';
import { distinct } from './distinct';
import { checkExcerpt, type Excerpt } from './excerpt';
import { Gap } from './gap';
import { askForVersions } from './model-drafts';
import { moveOf, pullOf, scoreAll } from './movement';
import { objectionToEnding } from './objections';
import type { WordedScorer } from './original';
import {
  describeDirection,
  type CompletionOptions,
  type Proposal,
  type ProposingJob,
  type SteeringTarget,
} from './types';

/** What each later place in the model's own list costs, in the units of `heightOf`. */
const PLACE_COST = 0.05;

/** Endings from a language model that the user chose, held to the same checks as a local writer's. */
export async function completeByModel(
  scorer: WordedScorer,
  model: Replier,
  excerpt: Excerpt,
  target: SteeringTarget,
  { before = '', context = [], gap: offset = excerpt.source.length }: CompletionOptions = {},
  { signal }: ProposingJob = {},
): Promise<Proposal> {
  checkExcerpt(excerpt);
  const gap = new Gap(excerpt, offset);
  const opening = straightened(gap.opening);
  const instructions = [
    `You are a fine writer. "sentence" is unfinished. Finish it so that it reads ${describeDirection(target)}.`,
    "Each version is the whole sentence, and begins with exactly the author's words. Add no name, number or promise.",
  ];
  const lines = await askForVersions(
    model,
    instructions,
    { sentence: opening },
    { neighbours: { before }, target, signal },
  );
  const written = lines.flatMap((line) => endingIn(line, opening) ?? []);
  const known = { before, opening, isCommon: commonWords(scorer.vocabulary) };
  const endings = written.filter((ending) => isProse(ending) && !objectionToEnding(known, ending));
  const [scores = {}, ...read] = await scoreAll(
    scorer,
    ['', ...endings].map((ending) => opening + ending),
    context,
    target,
    signal,
  );
  const ranked = highest(
    [...endings.keys()],
    Infinity,
    (place) => pullOf(target.alpha) * moveOf(scores, itemAt(read, place), target) - PLACE_COST * place,
  );
  const candidates = distinct(ranked, (place) => itemAt(endings, place)).map((place) => ({
    text: gap.filledWith(gap.styled(itemAt(endings, place), before)),
    scores: itemAt(read, place),
  }));
  return { scores, candidates: candidates.slice(0, target.count), ...(written.length === 0 && { declined: true }) };
}

const isProse = (ending: string) => /\p{L}/u.test(ending) && END_MARK.test(ending) && !NOT_PROSE.test(ending);

/** A model may give the ending alone, though it was asked for the whole. */
function endingIn(line: string, opening: string): string | undefined {
  if (line.startsWith(opening)) return line.slice(opening.length);
  const ending = line.replace(/^(?:\.{3}|…)\s*/, '');
  return /^\p{Ll}/u.test(ending) ? ` ${ending}` : undefined;
}
