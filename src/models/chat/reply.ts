import { UndertoneError, unlessAborted, type Job } from '../../base';
import type { Prompt } from './language-model';

/** For the whole reply. A local server may first have to load its model. */
const PATIENCE_SECONDS = 180;
const LONGEST_THINKING = 60_000;

/** Some servers put the opening tag in the prompt, so only the closing one comes back. */
const THINKING = /^[^]*<\/(?:think|thinking|reasoning)>|<(?:think|thinking|reasoning)>[^]*$/gi;
/** How thinking starts where it has no opening tag. */
const MUSING = /^\s*(?:okay|alright|hmm|so|first|let me|let's|we need|the user)\b/i;

/** Reads a reply that comes in pieces until it ends, is long enough or has taken too long, and then stops its source. */
export async function readReply(
  name: string,
  { longestReply }: Prompt,
  { signal }: Job,
  piecesOf: (signal: AbortSignal) => AsyncIterable<string>,
): Promise<string> {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), 1000 * PATIENCE_SECONDS);
  const stopped = AbortSignal.any([stop.signal, ...(signal ? [signal] : [])]);
  let all = '';
  const answer = () => all.replace(THINKING, '');
  const readsToEnd = async () => {
    for await (const piece of piecesOf(stopped)) {
      all += piece;
      if (stopped.aborted || all.length > longestReply + LONGEST_THINKING) return false;
      if (all.length > longestReply && answer().length > longestReply && !MUSING.test(answer())) return false;
    }
    return true;
  };
  try {
    const hasEnded = await unlessAborted(readsToEnd(), stopped).catch((error: unknown) => {
      signal?.throwIfAborted();
      if (!stop.signal.aborted) throw error;
      return false;
    });
    const reply = hasEnded ? answer() : answer().slice(0, answer().lastIndexOf('\n', longestReply) + 1);
    if (reply.trim()) return reply;
    if (stop.signal.aborted) throw new UndertoneError(`${name} gave no answer in ${PATIENCE_SECONDS} seconds.`);
    throw new UndertoneError(
      hasEnded ? `${name} gave an empty answer.` : `${name} went on without giving an answer, and was stopped.`,
    );
  } finally {
    clearTimeout(timer);
    stop.abort();
  }
}
