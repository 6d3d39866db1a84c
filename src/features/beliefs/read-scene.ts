import { itemAt, type StreamingJob } from '../../base';
import type { Inspector } from '../../models/generator';
import type { ModelSize } from '../../models/sizes';
import { cuesOf, isNegated } from './cues';
import { joined, partsOf } from './long-sentences';
import { gate, headProbe, softmax, withoutDoubts, type Tensors } from './probes';
import { inquiriesOf, sorted } from './questions';
import type { BeliefRules, Evidence, Scene } from './types';

/** Enough to fill the generator's passes, and few enough for steady progress. */
const SENTENCES_PER_CALL = 4;

/** For each thing that a sentence can say of a statement, what it says of the opposite. */
const OPPOSITES = [1, 0, 3, 2, 4];

export function rulesOf(tensors: Tensors): BeliefRules {
  const listOf = (name: string) => Array.from(tensors(`rules.${name}`));
  return {
    story: listOf('story'),
    character: listOf('character'),
    guesses: listOf('guesses'),
    sureFrom: itemAt(listOf('sure_from'), 0),
  };
}

/** Reads a scene once, for all its characters and statements. A sentence's evidence never depends on a later one. */
export async function evidenceIn(
  generator: Inspector,
  { tensors, size }: { readonly tensors: Tensors; readonly size: ModelSize },
  scene: Scene,
  { signal, onProgress, onPartial }: StreamingJob<readonly Evidence[]> = {},
): Promise<Evidence[]> {
  const [ofStatement, ofCharacter] = [headProbe(tensors, 'statement'), headProbe(tensors, 'character')];
  const [saying, attending] = [gate(tensors, 'saying'), gate(tensors, 'attending')];
  const parts = scene.sentences.map((sentence) => partsOf(sentence, generator.vocabulary));
  const inParts = { ...scene, sentences: parts.flat() };
  const [inquiries, cues] = [inquiriesOf(inParts, generator.vocabulary, size), cuesOf(inParts)];
  const onHand = scene.characters.map(() => 0);
  /** It is asked for someone who was away and for someone who was on hand, and the two are weighed. */
  const awareOf = (who: number, inputs: readonly number[]) => {
    const [away = [], there = []] = [0, 1].map((was) => {
      const [stays = 0, ...logits] = attending([...inputs, was]);
      return [itemAt(softmax([stays, 0]), 0), ...softmax(logits)];
    });
    const share = itemAt(onHand, who);
    const [now = 0, ...aware] = away.map((chance, at) => (1 - share) * chance + share * itemAt(there, at));
    onHand[who] = now;
    return withoutDoubts(aware);
  };

  const inspect = generator.inspect(signal);
  const evidence: Evidence[] = [];
  const bySentence = () => {
    let end = 0;
    return parts.flatMap(({ length }) =>
      (end += length) > evidence.length ? [] : joined(evidence.slice(end - length, end)),
    );
  };
  while (evidence.length < inquiries.length) {
    onProgress?.({ activity: 'Reading the scene', done: evidence.length, total: inquiries.length, unit: 'steps' });
    const batch = inquiries.slice(evidence.length, evidence.length + SENTENCES_PER_CALL);
    const answers = await inspect(batch.flat());
    for (const { length } of batch) {
      const { statements, characters } = sorted(answers.splice(0, length));
      const own = itemAt(cues, evidence.length);
      evidence.push({
        says: statements.map((heads, at) => {
          const says = withoutDoubts(softmax(saying([...ofStatement(heads), ...itemAt(own.statements, at)])));
          return isNegated(itemAt(scene.statements, at)) ? OPPOSITES.map((place) => itemAt(says, place)) : says;
        }),
        aware: characters.map((heads, who) => awareOf(who, [...ofCharacter(heads), ...itemAt(own.characters, who)])),
      });
    }
    onPartial?.(bySentence());
  }
  return bySentence();
}
