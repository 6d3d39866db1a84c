import type { TextFormat } from '../../documents/kinds';
import { rulesFor, type Project } from '../../documents/project/project';
import type { Paragraph } from '../../documents/prose/prose-document';
import { withContext, type SentenceInContext } from '../../emotion';
import { charactersIn, type Credit, type PlacedParagraph } from './characters';
import { openingsIn } from './divisions';
import type { Character, Division } from './types';

export interface ParsedFile {
  readonly path: string;
  readonly format: TextFormat;
  readonly source: string;
  readonly paragraphs: readonly Paragraph[];
  /** Where its markup is broken. */
  readonly notices: readonly string[];
}

export interface BookSentence extends SentenceInContext, Credit {
  readonly file: ParsedFile;
  /** Indices into the book's lists. */
  readonly chapter: number;
  readonly scene: number;
  readonly paragraph: number;
}

/** The prose of some files, in order. Headings give it its chapters, and are not among its sentences. */
export interface Book {
  readonly files: readonly ParsedFile[];
  readonly paragraphs: readonly PlacedParagraph[];
  readonly sentences: readonly BookSentence[];
  readonly chapters: readonly Division[];
  /** A scene without a heading has an empty title. */
  readonly scenes: readonly Division[];
  readonly characters: readonly Character[];
}

export function bookOf(files: readonly ParsedFile[], project: Project): Book {
  const { sentences, ...outline } = outlineOf(files, project);
  const { credits, characters } = charactersIn(outline.paragraphs, project.characters);
  const credited = sentences.map((each, at) => Object.assign(each, credits[at]));
  return { ...outline, files, sentences: credited, characters: shownOf(characters, credited) };
}

/** Exports leave out what is switched off, so they must not name someone who is only there. */
function shownOf(characters: readonly Character[], sentences: readonly BookSentence[]): Character[] {
  const hidden = new Set(sentences.filter(isSwitchedOff).map(characterOf));
  for (const sentence of sentences) if (!isSwitchedOff(sentence)) hidden.delete(characterOf(sentence));
  return characters
    .filter(({ name }) => !hidden.has(name))
    .map((each) => ({ ...each, doubtful: each.doubtful.filter((name) => !hidden.has(name)) }));
}

function isSwitchedOff({ skipped }: BookSentence): boolean {
  return skipped === 'switched off';
}

/** A book before anyone is found in it. */
export function outlineOf(files: readonly ParsedFile[], project: Project) {
  const sentences: BookSentence[] = [];
  const paragraphs: PlacedParagraph[] = [];
  const [chapters, scenes]: [Omit<Division, 'count'>[], Omit<Division, 'count'>[]] = [[], []];
  for (const file of files) {
    const openings = openingsIn(file.paragraphs, files.length > 1);
    const ignored = new Set(rulesFor(project, file.path).ignored);
    const own = file.paragraphs.flatMap((paragraph) => paragraph.sentences);
    const passages = [
      ...withContext(own.map((each) => (ignored.has(each.text) ? { ...each, skipped: 'ignored' as const } : each))),
    ];
    const offset = sentences.length;
    file.paragraphs.forEach((paragraph, index) => {
      const [opening, first] = [openings.get(index), sentences.length];
      if (opening?.startsChapter) chapters.push({ title: opening.title || titleOfPath(file.path), first });
      if (opening) scenes.push({ title: opening.startsChapter ? '' : opening.title, first });
      if (paragraph.sentences.length === 0) return;
      const place = { chapter: chapters.length - 1, scene: scenes.length - 1 };
      for (const passage of passages.slice(first - offset, first - offset + paragraph.sentences.length))
        sentences.push(Object.assign(passage, place, { file, paragraph: paragraphs.length }));
      paragraphs.push({ paragraph, format: file.format, ...place });
    });
  }
  const counted = (starts: typeof chapters) =>
    starts.map((each, at) => ({ ...each, count: (starts[at + 1]?.first ?? sentences.length) - each.first }));
  return { sentences, paragraphs, chapters: counted(chapters), scenes: counted(scenes) };
}

/** On whose line a sentence lies. Speech that is nobody's is `UNKNOWN`'s. */
export function characterOf({ about, speaker }: BookSentence): string | undefined {
  return about ?? speaker;
}

/** By their own name, or else by one of their others. */
export function characterCalled({ characters }: Book, name: string): Character | undefined {
  return characters.find((each) => each.name === name) ?? characters.find(({ aliases }) => aliases.includes(name));
}

function titleOfPath(path: string): string {
  return path.replace(/^.*\/|\.\w+$/g, '');
}

/** "The Storm", or "The Storm, scene 2" where a chapter has several. */
export function nameOfScene({ sentences, chapters, scenes }: Book, scene: number): string {
  const { title = '', first = 0, count = 0 } = scenes[scene] ?? {};
  const chapter = chapters[sentences[first]?.chapter ?? 0];
  if (!chapter || chapter.count === count) return chapter?.title ?? '';
  return `${chapter.title}, ${title || `scene ${scene - (sentences[chapter.first]?.scene ?? 0) + 1}`}`;
}
