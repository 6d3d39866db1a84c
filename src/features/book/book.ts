import { highest, itemAt } from '../../base';
import { namesSpeakers, type TextFormat } from '../../documents/kinds';
import { rulesFor, type Project } from '../../documents/project/project';
import type { Paragraph } from '../../documents/prose/prose-document';
import { withContext, type SentenceInContext } from '../../emotion';
import { castOf } from './cast';
import { openingsIn } from './divisions';
import { pronounsOf, speakersOf } from './speakers';
import { speechOf, spokenIn } from './speech';
import { UNKNOWN, type Character, type Division } from './types';

export interface ParsedFile {
  readonly path: string;
  readonly format: TextFormat;
  readonly source: string;
  readonly paragraphs: readonly Paragraph[];
  /** Where its markup is broken. */
  readonly notices: readonly string[];
}

/** `speaker` is a character, or `UNKNOWN`, for all dialogue, and for nothing else. */
export interface BookSentence extends SentenceInContext {
  readonly file: ParsedFile;
  /** Indices into the book's lists. */
  readonly chapter: number;
  readonly scene: number;
}

/** The prose of some files, in order. Headings give it its chapters, and are not among its sentences. */
export interface Book {
  readonly files: readonly ParsedFile[];
  readonly sentences: readonly BookSentence[];
  readonly chapters: readonly Division[];
  /** A scene without a heading has an empty title. */
  readonly scenes: readonly Division[];
  readonly characters: readonly Character[];
}

export function bookOf(files: readonly ParsedFile[], project: Project): Book {
  const names = files.flatMap(namesIn);
  const cast = castOf(names, project.characters);
  const spokenParts = ({ paragraphs }: ParsedFile) =>
    paragraphs.map((each) => ({ ...speechOf(each), scene: each.scene }));
  const pronouns = pronounsOf(files.flatMap(spokenParts), cast);
  const sentences: BookSentence[] = [];
  const [chapters, scenes]: [Omit<Division, 'count'>[], Omit<Division, 'count'>[]] = [[], []];
  for (const file of files) {
    const openings = openingsIn(file.paragraphs, files.length > 1);
    const speakers = namesSpeakers(file.format) ? undefined : speakersOf(spokenParts(file), cast, pronouns);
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
      const spoken = speakers?.[index] === undefined ? [] : spokenIn(paragraph);
      paragraph.sentences.forEach((sentence, at) =>
        sentences.push({
          ...itemAt(passages, sentences.length - offset),
          file,
          chapter: chapters.length - 1,
          scene: scenes.length - 1,
          speaker: spoken[at] ? speakers?.[index] : cast.get(sentence.speaker ?? ''),
        }),
      );
    });
  }
  const counted = (starts: typeof chapters) =>
    starts.map((each, at) => ({ ...each, count: (starts[at + 1]?.first ?? sentences.length) - each.first }));
  return {
    files,
    sentences,
    chapters: counted(chapters),
    scenes: counted(scenes),
    characters: charactersOf(sentences, names, cast),
  };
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

function namesIn({ format, paragraphs }: ParsedFile): string[] {
  return paragraphs.flatMap(
    (paragraph) => (namesSpeakers(format) ? paragraph.sentences[0]?.speaker : speechOf(paragraph).tagged) ?? [],
  );
}

function charactersOf(sentences: readonly BookSentence[], names: readonly string[], cast: ReadonlyMap<string, string>) {
  const found = new Map<string, { name: string; aliases: string[]; sentences: number }>();
  for (const { speaker: name } of sentences) {
    if (name === undefined) continue;
    const character = found.get(name) ?? { name, aliases: [], sentences: 0 };
    found.set(name, { ...character, sentences: character.sentences + 1 });
  }
  for (const name of new Set(names)) if (cast.get(name) !== name) found.get(cast.get(name) ?? '')?.aliases.push(name);
  return highest([...found.values()], Infinity, ({ name, sentences: count }) => (name === UNKNOWN ? -1 : count));
}
