/** What of a document makes a scene, and what can be asked of it. */
import { groupBy, InputError, itemAt, lastOf, type Sentence, type Span } from '../../base';
import { wordsIn } from '../../base/lexicon';
import type { TextFormat } from '../../documents/kinds';
import { stepsOf } from '../../documents/people/steps';
import type { Paragraph, ProseDocument } from '../../documents/prose/prose-document';
import { peopleIn } from './people';
import { checkSceneLength, type FoundScene, type SceneSentence, type Surroundings } from './types';

const STATIVE = /\b(?:is|are|was|were|has|have|had|lay|lies|holds?|held|contains?)\b/;
const DEPENDENT = /\b(?:i|you|he|she|it|we|they|him|her|his|them|their|my|your|our|this|that|then)\b|[?!;:]/i;
const QUOTATION = /["“]([^"“”]+?),?["”]/;
const MAX_SUGGESTED = 12;
const MAX_STATEMENT_WORDS = 14;
/** In characters: a few chapters. */
const NAME_REACH = 50_000;

/** Its prose, with a script's speakers in front of their lines. Throws an `InputError` if there is none, or too much. */
export function sceneSentences(all: readonly Sentence[]): SceneSentence[] {
  const prose = all.filter(isRead);
  checkSceneLength(prose.map(({ text }) => text).join(' '));
  if (prose.length === 0) throw new InputError('The scene has no sentences.');
  if (prose.filter(({ skipped }) => skipped === 'not English').length > prose.length / 2)
    throw new InputError('The scene is not English.');
  return prose.map((sentence) => ({ start: sentence.start, end: sentence.end, text: textOf(sentence) }));
}

function isRead({ kind, skipped }: Sentence): boolean {
  return kind === 'prose' && skipped !== 'no words' && skipped !== 'switched off';
}

function textOf({ text, speaker }: Sentence): string {
  return speaker ? `${speaker}: "${text}"` : text;
}

/** `all` are the file's sentences. */
export function surroundingsOf(read: readonly SceneSentence[], all: readonly Sentence[]): Surroundings {
  const [texts, starts] = [new Set(read.map(({ text }) => text)), new Set(read.map(({ start }) => start))];
  const scenes = [...groupBy(all.filter(isRead), ({ scene }) => scene).values()].filter((sentences) =>
    sentences.some((sentence) => texts.has(textOf(sentence))),
  );
  return {
    scenes: scenes.map((sentences) => sentences.map(textOf)),
    places: scenes.flatMap((sentences, scene) =>
      sentences.flatMap(({ start }, sentence) => (starts.has(start) ? { scene, sentence } : [])),
    ),
  };
}

/** The text around a scene also shows which of its names are people. */
function charactersAt({ start, end }: Span, paragraphs: readonly Paragraph[], format: TextFormat): string[] {
  const near = paragraphs.filter(({ sentences }) =>
    sentences.some((each) => isRead(each) && each.end > start - NAME_REACH && each.start < end + NAME_REACH),
  );
  const isInside = near.flatMap(({ sentences }) => sentences.map((each) => each.start >= start && each.end <= end));
  const steps = stepsOf(near.map((paragraph) => ({ paragraph, format, chapter: 0, scene: paragraph.scene })));
  const own = steps.filter(({ sentences }) => sentences.some((at) => isInside[at]));
  return peopleIn(own, steps).slice(0, MAX_SUGGESTED);
}

/** Clauses that can stand as statements. */
function statementsIn(sentences: readonly string[]): string[] {
  const clauses = sentences
    .flatMap((sentence) => (QUOTATION.exec(sentence)?.[1] ?? sentence).split(/,? (?:and|but|while|because|when) |, /))
    .filter((clause) => STATIVE.test(clause) && !DEPENDENT.test(clause) && !STATIVE.test(clause.split(' ')[0] ?? ''))
    .filter((clause) => wordsIn(clause).length >= 3 && wordsIn(clause).length <= MAX_STATEMENT_WORDS)
    .map((clause) => `${clause.charAt(0).toUpperCase()}${clause.slice(1).replace(/[.\s]+$/, '')}.`);
  return [...new Set(clauses)].slice(0, MAX_SUGGESTED);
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
  const paragraphs = [...prose.paragraphs()];
  const whole = { start: itemAt(sentences, 0).start, end: lastOf(sentences).end };
  return {
    sentences,
    surroundings: surroundingsOf(
      sentences,
      paragraphs.flatMap((paragraph) => paragraph.sentences),
    ),
    suggestions: {
      characters: charactersAt(whole, paragraphs, prose.format),
      statements: statementsIn(sentences.map(({ text }) => text)),
    },
  };
}
