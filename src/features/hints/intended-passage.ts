import { InputError, type Span } from '../../base';
import type { ProseDocument } from '../../documents/prose/prose-document';
import { anchorsOf, scopeOf, type Intent } from '../../emotion/intents';
import type { IntendedPassage } from './types';

/** How an intent names a selection, and which of the file's `intents` are for those same sentences. */
export function intendedPassage(prose: ProseDocument, span: Span, intents: readonly Intent[]): IntendedPassage {
  const sentences = [...prose.sentences()].filter(({ kind }) => kind !== 'heading');
  const first = sentences.findIndex(({ end }) => end > span.start);
  const last = sentences.findLastIndex(({ start }) => start < span.end);
  if (first < 0 || last < first) throw new InputError('The selection holds no prose.');
  const same = intents.filter((intent) => {
    const scope = intent.from === undefined ? undefined : scopeOf(intent, sentences);
    return scope?.[0] === first && scope.at(-1) === last;
  });
  return { anchors: anchorsOf(sentences, first, last), same };
}
