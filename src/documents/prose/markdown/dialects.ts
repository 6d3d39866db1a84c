/** The inline markup that Obsidian, Pandoc, Quarto, CriticMarkup, MDX and site generators add to Markdown. */
import type { Span } from '../../../base';
import { coverBbCode } from '../bbcode';
import { roleOf } from '../latex/commands';
import { DIVIDER, HIDDEN, OBJECT, type Mask } from '../mask';
import { followsSentence } from '../sentence-ends';

type Cover = (mask: Mask, span: Span, match: RegExpExecArray) => void;

const raw = String.raw;
/** Every rule needs one of these, and most paragraphs have none. */
const SIGN = /[{}[=^#@~\\]|::/;
/** Inline code and escapes hold no markup. A table's wikilink has `\|`, and bookdown has `\@ref`. */
const LITERAL = /\\(?!@ref\()[!-/:-@[-`{}~]|(?<!`)`+[^`]+`+/g;
/** Text in which brackets may nest once. */
const BRACKETED = raw`(?:[^[\]]|\[[^[\]]*\])*`;
const ATTRIBUTE = raw`(?:[#.][a-zA-Z][\w:.-]*|[\w-]+=(?:"[^"]*"|'[^']*'|[^\s{}"']+)|-)`;
const ATTRIBUTES = raw`\{(?::[^{}]*|=\w+| *(?:${ATTRIBUTE}(?:\s+|(?=\})))+)\}`;
const EXPRESSION = raw`\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}`;
const TAG = raw`#(?!\d+(?!\S))[\p{L}\p{N}_/-]+(?!\S)`;
const KEY = raw`@(?:\{[^{}]*\}|[\p{L}\p{N}_](?:[:./+-]?[\p{L}\p{N}_])*)`;
/** What stands beside a citation. */
const REPORTS = raw`(?:argu|cit|claim|conclud|demonstrat|describ|discuss|f(?:i|ou)nd|not(?=e)|observ|propos|report|sa(?:y|id)|shown?|suggest|wr[io]t)e?[ds]?\b`;
const CUE = raw`(?:(?:but )?see(?: also)?|cf\.?|e\.g\.|for example|compare|following|according to|${REPORTS} (?:in|by)),? `;
const LOCATOR = raw`(?:\d|(?:pp?|ch|chap|sec|fig|vol)\.|(?:pages?|chapter|section|figure|table) \d)`;

const hide: Cover = (mask, span) => mask.cover(span, HIDDEN);
const standIn: Cover = (mask, span) => mask.cover(span, OBJECT);

/** Leaves the group `text`, and hides what is around it. */
const unwrap: Cover = (mask, { start, end }, { indices }) => {
  const [from, to] = indices?.groups?.text ?? [end, end];
  mask.hidePair({ start, end: from }, { start: to, end });
};

/** As in LaTeX, a note inside a sentence would cut it in two, and is left out. */
const note: Cover = (mask, { start, end }, { input }) => {
  if (followsSentence(input, start)) {
    mask.cover({ start, end: start + '^['.length }, DIVIDER);
    mask.cover({ start: end - 1, end }, DIVIDER);
  } else mask.cover({ start, end }, HIDDEN);
};

/** Pandoc passes on commands such as `\newpage` and `\cite{key}`. An unknown one may be part of a path. */
const texCommand: Cover = (mask, span, { 1: name = '' }) => {
  const role = roleOf(name, true);
  if (role === 'object') mask.cover(span, OBJECT);
  else if (['hidden', 'marker', 'divider'].includes(role)) mask.cover(span, HIDDEN);
  else if (role === 'switch') mask.cover({ start: span.start, end: span.start + 1 + name.length }, HIDDEN);
};

/** In the order in which they apply. */
const RULES: readonly (readonly [RegExp, Cover])[] = [
  // CriticMarkup's additions and highlights, and the lone half of one that spans paragraphs.
  [/\{(\+\+|==)(?<text>(?:(?!\{\1)[^])*?)\1\}/dg, unwrap],
  [/\{(?:\+\+|==)|(?:\+\+|==|~~)\}/g, hide],
  // A strike-out that takes in the space after it, as word processors export it. The parser finds the others.
  [/(?<!\S)~~[^\s~][^~]*\s~~(?=[^\s~])/g, hide],
  // Shortcodes and template tags, then variables.
  [/\{\{[<%#/!](?:(?!\{\{)[^])*?\}\}|\{%(?:(?!\{%)[^])*?%\}/g, hide],
  [/\{\{\{?(?![^{}"']*\p{L}[.!?] )[^{}]*\}\}\}?|(?<!=)\{[a-z]\w*(?:\.\w+)+\}/gu, standIn],
  // A component of MDX whose properties hold code.
  [new RegExp(raw`<[A-Za-z][\w.]*\s[^<>{}]*(?:${EXPRESSION}[^<>{}]*)+>|</?(?:[A-Z]\w*(?:\.\w+)+ ?/?)?>`, 'g'), hide],
  // Obsidian's embeds. A wikilink reads as its alias, or else as the name of its note or heading.
  [/!\[\[[^[\]]+\]\]|^\[\[?_?TOC_?\]\]?$/gi, hide],
  [/(?<!\w)\[\[[^[\]|]*\|(?<text>[^[\]]+)\]\](?!\()/dg, unwrap],
  [/(?<!\w)\[\[(?:[^[\]#|]*\/|#\^?)?(?<text>[^[\]#|/]+?)(?:\.md)?(?:#[^[\]]*|\|)?\]\](?!\()/dg, unwrap],
  [/(?<![\p{L}\p{N}=])==(?<text>[^\s=](?:(?:[^=]|=(?!=))*?[^\s=])?)==(?!=)/dgu, unwrap],
  // Its block ids and Dataview's fields. "He said:: go." is a slip.
  [/(?<!\S)\^[a-zA-Z\d-]+(?=[ \t]*$)|^(?![\w-]+ [\w -]{1,40}:: .*[.!?"”]$)[\w -]{1,40}:: .*/gm, hide],
  [/\[[\w -]{1,40}:: [^[\]]*\]|\([\w -]{1,40}:: [^()]*\)/g, hide],
  // Tags that end a line, after a sentence or alone, or that lead a sentence. One inside a sentence is a word of it.
  [new RegExp(raw`(?<=^|[.!?…:>"”’)\uFDD0] {1,2})(?:${TAG}[ \t\uFDD0]*){1,30}$`, 'gmu'), hide],
  [new RegExp(raw`^(?:(?=#\p{Ll})${TAG} )+(?=\p{Lu})|(?<!\S)#[\p{L}\p{N}_-]+/[\p{L}\p{N}_/-]+`, 'gmu'), hide],
  // Pandoc's citations and references. Only what stands around a key tells it from a handle such as @home2024.
  [
    new RegExp(raw`\[(?:${CUE}){0,2}-?${KEY}(?:(?:;|,? ${LOCATOR}|,(?<=\d[a-z]*,))[^[\]]*)?\](?![({]|\[(?!@))`, 'giu'),
    hide,
  ],
  [
    new RegExp(
      raw`(?<![\w./])(?=@\p{L}[\p{L}_:-]*\d{4})(?:${KEY} \[[^[\]]*\d\](?![([])|(?<=\b${CUE})${KEY}|${KEY}(?= ${REPORTS}))`,
      'giu',
    ),
    standIn,
  ],
  [/(?<![\w./])@(?:fig|tbl|sec|eq|lst|thm)[-:](?:[:.-]?\w)*|\\@ref\([^()]*\)/g, standIn],
  [new RegExp(raw`\^\[${BRACKETED}\](?!\()`, 'g'), note],
  // Its spans, of which some are Word's deletions and comments, then attributes, superscripts and subscripts.
  [
    new RegExp(raw`\[${BRACKETED}\]\{\.(?:deletion|comment-start|hidden|content-hidden)[ }](?:(?<= )[^{}]*\})?`, 'g'),
    hide,
  ],
  [new RegExp(raw`\[(?<!\]\[)(?<text>${BRACKETED})\]${ATTRIBUTES}`, 'dg'), unwrap],
  [new RegExp(ATTRIBUTES, 'g'), hide],
  [/(?<!~)([~^])(?<text>[\p{L}\p{N}+-]+)\1(?!~)/dgu, unwrap],
  [/(?<![\w:.])\\([a-zA-Z]{3,})\*?(?:(?:\[[^[\]]*\])*\{[^{}]*\})*/g, texCommand],
];

/** It needs the block's line endings, so it runs before they are joined. */
export function coverDialects(mask: Mask): void {
  if (!SIGN.test(mask.text)) return;
  const withoutLiterals = () => mask.text.replace(LITERAL, (literal) => OBJECT.repeat(literal.length));
  coverBbCode(mask, withoutLiterals());
  let text: string | undefined;
  for (const [pattern, cover] of RULES) {
    text ??= withoutLiterals();
    for (const match of text.matchAll(pattern)) {
      cover(mask, { start: match.index, end: match.index + match[0].length }, match);
      text = undefined;
    }
  }
}
