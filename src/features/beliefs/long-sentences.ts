/** A sentence that is too long for the generator's context is read in parts, whose evidence is then joined. */
import { itemAt, lastOf, mean } from '../../base';
import type { Vocabulary } from '../../models/generator';
import { GENERATOR_CONTEXT } from '../../models/graph';
import type { Evidence } from './types';

/** The rest is for the carried text and the question. Only a sentence of symbols or of another script has so many. */
const MAX_PART_TOKENS = GENERATOR_CONTEXT / 2;

export function partsOf(sentence: string, vocabulary: Vocabulary): string[] {
  if (vocabulary.encode(sentence).length <= MAX_PART_TOKENS) return [sentence];
  const characters = Array.from(sentence);
  const middle = Math.floor(characters.length / 2);
  const space = characters.lastIndexOf(' ', middle);
  const cut = space > middle / 2 ? space : middle;
  return [characters.slice(0, cut), characters.slice(cut)].flatMap((half) => partsOf(half.join('').trim(), vocabulary));
}

/** What an earlier part says stands as far as the later ones are silent. */
export function joined(parts: readonly Evidence[]): Evidence {
  const after = (earlier: readonly number[], later: readonly number[]) =>
    later.map((chance, at) => (at < later.length - 1 ? chance : 0) + lastOf(later) * itemAt(earlier, at));
  const { says, aware } = itemAt(parts, 0);
  return {
    says: says.map((_, statement) => parts.map((part) => itemAt(part.says, statement)).reduce(after)),
    aware: aware.map((own, who) => own.map((_, at) => mean(parts.map((part) => itemAt(itemAt(part.aware, who), at))))),
  };
}
