import { groupBy } from '../../base';
import { meanOf, type ScoredBook } from './scored-book';

const MIN_SCORED_SHARE = 2 / 3;
/** Each voice needs this many sentences, and a mean valence this far from zero, to be at odds with the other. */
const VOICE = { sentences: 3, valence: 0.08 };

/** Why the scores of a passage are less to be trusted than most, as the end of a sentence, if they are. */
export function doubtAbout(book: ScoredBook, indices: readonly number[]): string | undefined {
  const read = indices.filter((index) => book.summaries[index]);
  const passedOver = indices.filter((index) => book.sentences[index]?.skipped === 'not English');
  if (passedOver.length > 0 && read.length < MIN_SCORED_SHARE * (read.length + passedOver.length))
    return 'much of it could not be scored';
  const [one = 0, other = 0] = [...groupBy(read, (index) => book.sentences[index]?.speaker === undefined).values()].map(
    (own) => (own.length < VOICE.sentences ? 0 : (meanOf(book, own, 'valence') ?? 0)),
  );
  const isAtOdds = one * other < 0 && Math.min(Math.abs(one), Math.abs(other)) >= VOICE.valence;
  return isAtOdds ? 'what is said and what is narrated pull opposite ways' : undefined;
}

/** A sentence to add to a finding, or nothing. */
export function describeDoubt(doubt: string | undefined): string {
  return doubt === undefined ? '' : ` The reading is unsure: ${doubt}.`;
}
