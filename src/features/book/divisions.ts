import { NUMBER_IN_WORDS } from '../../base/numerals';
import type { Paragraph } from '../../documents/prose/prose-document';

/** A chapter or scene that starts at a paragraph. */
export interface Opening {
  readonly startsChapter: boolean;
  /** Empty if it has none. */
  readonly title: string;
}

type Heading = NonNullable<Paragraph['heading']>;

const SWITCHED_OFF = '(title switched off)';
const CHAPTER = /^chapter\b/i;
const PART = /^(?:part|book|volume)\b/i;
/** These stand beside the chapters, so two of them do not make a level of their own. */
const SECTION = /^(?:foreword|preface|introduction|prologue|interlude|epilogue|afterword)\b/i;
const NUMERAL = new RegExp(String.raw`^(?:[\dIVXLC]+|${NUMBER_IN_WORDS})\.?$`, 'i');
const NAMED_NUMBER = /^(?:chapter|part|book|act|stave|canto) \S+$/i;

/** By the index of each paragraph of prose that starts a scene. A file starts a chapter. */
export function openingsIn(paragraphs: readonly Paragraph[], isOneOfSeveral: boolean): Map<number, Opening> {
  const level = chapterLevel(paragraphs.flatMap(({ heading }) => heading ?? []).filter(hasTitle), isOneOfSeveral);
  const openings = new Map<number, Opening>();
  let above: Heading[] = [];
  let scene: number | undefined;
  let part: string | undefined;
  paragraphs.forEach((paragraph, index) => {
    if (paragraph.heading) above.push(paragraph.heading);
    if (paragraph.sentences.length === 0 || paragraph.scene === scene) return;
    const titled = above.filter(hasTitle);
    const at = titled.findLastIndex((heading) => heading.level <= level);
    const [title = '', subtitle] = titled.slice(at < 0 ? -1 : at).map((heading) => heading.title);
    part = titled.slice(0, Math.max(at, 0)).findLast((heading) => PART.test(heading.title))?.title ?? part;
    const isOff = above.some((heading) => heading.level <= level && !hasTitle(heading));
    openings.set(index, {
      startsChapter: scene === undefined || above.some((heading) => heading.level <= level),
      title: fullTitle(title, subtitle, at < 0 ? undefined : part) || (isOff ? SWITCHED_OFF : ''),
    });
    [scene, above] = [paragraph.scene, []];
  });
  return openings;
}

/** A heading that is switched off still divides the book, but names nothing and has no say in what a chapter is. */
function hasTitle(heading: Heading): heading is Required<Heading> {
  return heading.title !== undefined;
}

/** A number alone takes the title below it. Without one it takes its part's, since each part may count from one. */
function fullTitle(title: string, subtitle: string | undefined, part: string | undefined): string {
  const joined = (first: string, second: string) => `${first.replace(/\.$/, '')}: ${second}`;
  if (subtitle && (NUMERAL.test(title) || NAMED_NUMBER.test(title))) return joined(title, subtitle);
  return part !== undefined && NUMERAL.test(title) ? joined(part, title) : title;
}

/**
 * Headings of this level, or above it, start chapters: the level of those that say "Chapter", or else the highest that
 * comes more than once and is not of parts. In a file among others, a single heading at the top makes it one chapter.
 */
function chapterLevel(headings: readonly Required<Heading>[], isOneOfSeveral: boolean): number {
  const named = headings.filter(({ title }) => CHAPTER.test(title));
  if (named[0] && (named.length > 1 || isOneOfSeveral)) return named[0].level;
  const levels = [...new Set(headings.map(({ level }) => level))].sort((a, b) => a - b);
  const counted = (level: number) =>
    headings.filter((each) => each.level === level && !PART.test(each.title) && !SECTION.test(each.title)).length;
  return (isOneOfSeveral ? undefined : levels.find((level) => counted(level) > 1)) ?? levels[0] ?? 0;
}
