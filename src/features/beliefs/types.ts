import { capitalised, grouped, InputError, singleSpaced, type Span } from '../../base';
import type { Correction, Stance } from '../../documents/project/project';
import type { ModelSize } from '../../models/sizes';

const MAX_SCENE_WORDS = 5000;
export const MAX_CHARACTERS = 6;
export const MAX_STATEMENTS = 6;
const MAX_STATEMENT_LENGTH = 200;
const MAX_NAME_LENGTH = 60;
/** Twice what the longest scene usually has, so that no mere run of letters gets through. */
const MAX_SCENE_LENGTH = 12 * MAX_SCENE_WORDS;

export const NARRATOR = 'I';

export interface Scene {
  readonly sentences: readonly string[];
  readonly characters: readonly string[];
  readonly statements: readonly string[];
}

export interface SceneRequest {
  readonly writer: ModelSize;
  readonly scene: Scene;
}

export interface ContinuationRequest extends Pick<Scene, 'sentences'> {
  readonly writer: ModelSize;
  readonly character: string;
  readonly seed: number;
}

export interface SceneSentence extends Span {
  readonly text: string;
}

export type Suggestions = Omit<Scene, 'sentences'>;
export type Verdict = Stance | 'unsure';

export const VERDICT_WORDS: Record<'story' | 'character', Record<Verdict, string>> = {
  story: { yes: 'true', no: 'false', open: 'not told', unsure: 'unsure' },
  character: { yes: 'believes', no: 'disbelieves', open: 'no idea', unsure: 'unsure' },
};

/** What the probes make of one sentence, as chances. */
export interface Evidence {
  /** For each statement: the sentence shows it true, shows it false, claims it true, claims it false, or is silent. */
  readonly says: readonly (readonly number[])[];
  /** For each character: they miss the sentence, take it in, or catch up on what they missed. */
  readonly aware: readonly (readonly number[])[];
}

/** How evidence moves a state. See src/features/beliefs/timelines.ts. */
export interface BeliefRules {
  /** By what is said, the state before and the state after. */
  readonly story: readonly number[];
  readonly character: readonly number[];
  /** How far someone who seems to have no idea goes by the last claim, and by the truth. */
  readonly guesses: readonly number[];
  /** Below this chance, a verdict is `unsure`. */
  readonly sureFrom: number;
}

/** How often a generator ranks the believed statement above its rival, on stories that it was not trained on. */
export interface BeliefAccuracy {
  readonly sets: readonly { readonly name: string; readonly share: number }[];
  readonly isExperimental: boolean;
}

export interface SceneReading {
  readonly writer: ModelSize;
  readonly evidence: readonly Evidence[];
  readonly rules: BeliefRules;
  readonly accuracy: BeliefAccuracy;
}

/** What is so, or what a character holds, after one sentence. */
export interface Cell extends Readonly<Record<Stance, number>> {
  readonly verdict: Verdict;
  readonly isCorrected: boolean;
  /** A stance that has just become likelier than not, though it may not be sure. */
  readonly changesTo?: Stance;
  /** The reader knows better than the character. */
  readonly isIrony?: boolean;
}

/** One statement, sentence by sentence. */
export interface Timeline {
  readonly story: readonly Cell[];
  readonly characters: readonly (readonly Cell[])[];
}

export interface Continuations {
  readonly steered: string;
  readonly unsteered: string;
}

export function describeAccuracy({ sets, isExperimental }: BeliefAccuracy, writer: ModelSize): string {
  const figures = sets.map(({ name, share }) => `${(100 * share).toFixed(0)}% on ${name}`).join(', ');
  const measured = `Of two rival statements, the ${writer} writer picks the one that a character believes: ${figures}. Chance is 50%.`;
  return isExperimental ? `Experimental. ${measured}` : measured;
}

export function characterOf(typed: string): string {
  const name = tidyInput('A character’s name', typed, MAX_NAME_LENGTH);
  return /^(?:i|me|(?:the )?narrator)$/i.test(name) ? NARRATOR : name;
}

export function describeCharacter(name: string): string {
  return name === NARRATOR ? 'The narrator' : capitalised(name);
}

export function statementOf(typed: string): string {
  return tidyInput('A statement', typed, MAX_STATEMENT_LENGTH);
}

function tidyInput(what: string, typed: string, longest: number): string {
  const text = singleSpaced(typed);
  if (!/[\p{L}\p{N}]/u.test(text)) throw new InputError(`${what} needs at least one word.`);
  if (text.length > longest) throw new InputError(`${what} may have at most ${longest} characters.`);
  return text;
}

/** Why a scene cannot be read, as an `InputError`. */
export function checkSceneLength(text: string): void {
  if (text.length > MAX_SCENE_LENGTH || (text.match(/\S+/g)?.length ?? 0) > MAX_SCENE_WORDS) {
    const limit = `${grouped(MAX_SCENE_WORDS)} words and ${grouped(MAX_SCENE_LENGTH)} characters`;
    throw new InputError(`A scene may have at most ${limit}. Take a part of this one.`);
  }
}

/** Indices into the `scenes` of some `Surroundings`, and into that scene. */
export interface Place {
  readonly scene: number;
  readonly sentence: number;
}

/** Where the sentences that are read lie in their file. They may be part of a scene, or several. */
export interface Surroundings {
  /** In order, the sentences of every scene that has one with the same text as one that is read. */
  readonly scenes: readonly (readonly string[])[];
  /** For each sentence that is read. */
  readonly places: readonly Place[];
}

export interface PlacedCorrection extends Pick<Correction, 'statement' | 'character' | 'stance'> {
  /** Which of the sentences that are read. */
  readonly at: number;
}

export interface FoundScene {
  readonly surroundings: Surroundings;
  readonly sentences: readonly SceneSentence[];
  readonly suggestions: Suggestions;
}
