/** What of a document makes a scene, and what can be asked of it. */
import { groupBy, highest, InputError, type Sentence, type Span } from '../../base';
import { bare, isContentWord, isNumberOrDate, wordsIn } from '../../base/lexicon';
import type { ProseDocument } from '../../documents/prose/prose-document';
import { checkSceneLength, NARRATOR, type FoundScene, type SceneSentence, type Suggestions } from './types';

const NAME = /(?:(?:Mrs?|Ms|Dr)\.? )?\p{Lu}[\p{Ll}\p{M}]+(?:[ -]\p{Lu}[\p{Ll}\p{M}]+)*/gu;
const STATIVE = /\b(?:is|are|was|were|has|have|had|lay|lies|holds?|held|contains?)\b/;
const DEPENDENT = /\b(?:i|you|he|she|it|we|they|him|her|his|them|their|my|your|our|this|that|then)\b|[?!;:]/i;
const QUOTATION = /["“]([^"“”]+?),?["”]/;
const MAX_SUGGESTED = 12;
const MAX_STATEMENT_WORDS = 14;

/** Its prose, with a script's speakers in front of their lines. Throws an `InputError` if there is none, or too much. */
export function sceneSentences(all: readonly Sentence[]): SceneSentence[] {
  const prose = all.filter(
    ({ kind, skipped }) => kind === 'prose' && skipped !== 'no words' && skipped !== 'switched off',
  );
  checkSceneLength(prose.map(({ text }) => text).join(' '));
  if (prose.length === 0) throw new InputError('The scene has no sentences.');
  if (prose.filter(({ skipped }) => skipped === 'not English').length > prose.length / 2)
    throw new InputError('The scene is not English.');
  return prose.map(({ start, end, text, speaker }) => ({ start, end, text: speaker ? `${speaker}: "${text}"` : text }));
}

/** Likely names, the commonest first, and clauses that can stand as statements. */
export function suggestionsFor(sentences: readonly string[]): Suggestions {
  const words = new Set(sentences.flatMap(wordsIn).map(bare));
  const isName = (word: string) => isContentWord(word) && !isNumberOrDate(word) && !words.has(word.toLowerCase());
  const uses = sentences.flatMap((sentence) =>
    Array.from(sentence.matchAll(NAME)).flatMap(({ 0: run, index }) => {
      const name = run
        .split(' ')
        .filter((word) => isName(word.replace(/[.-].*/, '')))
        .join(' ');
      return name ? { name, isInside: /[\p{L},] $/u.test(sentence.slice(0, index)) } : [];
    }),
  );
  const weighed = [...groupBy(uses, ({ name }) => name)].map(([name, own]) => ({
    name,
    weight: own.length + (own.some(({ isInside }) => isInside) ? 2 : 0),
  }));
  const narrates = sentences.some((sentence) => /\bI\b/.test(sentence.replace(/["“].*?(?:["”]|$)/g, '')));
  const names = highest(weighed, MAX_SUGGESTED, ({ weight }) => weight).map(({ name }) => name);
  const clauses = sentences
    .flatMap((sentence) => (QUOTATION.exec(sentence)?.[1] ?? sentence).split(/,? (?:and|but|while|because|when) |, /))
    .filter((clause) => STATIVE.test(clause) && !DEPENDENT.test(clause) && !STATIVE.test(clause.split(' ')[0] ?? ''))
    .filter((clause) => wordsIn(clause).length >= 3 && wordsIn(clause).length <= MAX_STATEMENT_WORDS)
    .map((clause) => `${clause.charAt(0).toUpperCase()}${clause.slice(1).replace(/[.\s]+$/, '')}.`);
  return {
    characters: narrates ? [NARRATOR, ...names] : names,
    statements: [...new Set(clauses)].slice(0, MAX_SUGGESTED),
  };
}

/** Well beyond the longest scene that is read. */
const SCENE_REACH = 200_000;

/** Without a selection, it runs from one heading or scene break to the next. */
export function sceneAt(prose: ProseDocument, span: Span): FoundScene {
  const near = (start: number, end: number) => prose.sentencesIn({ start: Math.max(0, start), end });
  const around = () => {
    const all = near(span.start - SCENE_REACH, span.start + SCENE_REACH);
    const own = all.findLast(({ start }) => start <= span.start) ?? all[0];
    return all.filter(({ scene }) => scene === own?.scene);
  };
  const end = Math.min(span.end, span.start + SCENE_REACH);
  const sentences = sceneSentences(span.start === end ? around() : prose.selectedBy({ ...span, end }));
  return { sentences, suggestions: suggestionsFor(sentences.map(({ text }) => text)) };
}
