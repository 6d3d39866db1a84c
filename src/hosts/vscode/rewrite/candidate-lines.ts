import type { Span } from '../../../base';
import { changedWordCount, wordChanges } from '../../../base/word-changes';
import { formatScore, titleOf, type Emotion } from '../../../emotion';
import type { Proposal } from '../../../features/rewrite/types';
import { oneLine, withoutIcons } from '../notifications';

/** About what fits in a quick pick's line, which cannot wrap. */
const LINE_CHARACTERS = 84;
const LEAD_CHARACTERS = 20;

export interface CandidateLines {
  /** The version, from just before its first change if it is too long for the line. */
  readonly label: string;
  /** The scores before and after, and the words that go and come. */
  readonly detail: string;
}

export function candidateLines({ scores, candidates }: Proposal, source: string, emotion: Emotion): CandidateLines[] {
  const original = oneLine(source);
  const texts = candidates.map(({ text }) => oneLine(text));
  const sizes = texts.map((text) => changedWordCount(original, text));
  const smallest = sizes.indexOf(Math.min(...sizes));
  return texts.map((text, index) => {
    const changes = wordChanges(original, text);
    const [before = '', after = ''] = [scores, candidates[index]?.scores].map((all) =>
      formatScore(emotion, all?.[emotion] ?? NaN),
    );
    const diff = changes.flatMap(
      ({ removed, added }) => [marked('−', original, removed), marked('+', text, added)].join(' ').trim() || [],
    );
    const start = text.lastIndexOf(' ', (changes[0]?.added.start ?? 0) - LEAD_CHARACTERS);
    const notes = index === smallest && texts.length > 1 ? ['fewest changes'] : [];
    return {
      label: withoutIcons(text.length > LINE_CHARACTERS && start > 0 ? `…${text.slice(start + 1)}` : text),
      detail: withoutIcons([`${titleOf(emotion)} ${before} → ${after}`, ...notes, diff.join('; ')].join('  ·  ')),
    };
  });
}

/** The commas that only set new words off are left out. */
function marked(sign: string, text: string, { start, end }: Span): string {
  const words = text.slice(start, end).replace(/^[, ]+|[, ]+$/g, '');
  return words && sign + words;
}
