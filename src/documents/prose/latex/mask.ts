import type { Span } from '../../../base';
import { coverAddresses } from '../addresses';
import { DIVIDER, HIDDEN, OBJECT, type Mask } from '../mask';
import { followsSentence } from '../sentence-ends';
import { ACCENTS, argumentsDueTo, CHARACTERS, roleOf } from './commands';
import { falseBranch } from './skipped';

const MATHS = 'equation|(?:fl|x{1,2})?align(?:at)?|gather|multline|(?:IEEE)?eqnarray|displaymath|d?math|empheq';
const TOKEN = new RegExp(
  [
    String.raw`(?<display>\$\$[^$]*\$\$|\\\[(?:(?!\\\[(?!\d))[^])*?\\\]` +
      String.raw`|\\begin ?\{(?<maths>(?:${MATHS})\*?)\}(?:(?!\\begin ?\{\k<maths>)[^])*?\\end ?\{\k<maths>\})`,
    String.raw`(?<object>\\verb\*?(?<fence>[^\w\s*]).*?\k<fence>|\\(?:url|path) ?\{[^{}]*\}` +
      String.raw`|\$(?:[^$\\]|\\[^])+\$|\\\((?:(?!\\\()[^])*?\\\))`,
    String.raw`\\(?<accent>['\x60^"~=.]|[cvuHkr](?=[ {])) ?(?:\{\\?(?<braced>[a-zA-Z])\}|\\?(?<letter>[a-zA-Z]))`,
    String.raw`\\(?<name>href(?=\{)|[a-zA-Z@]+)(?:(?<=\\href)\{[^{}]*\}|(?<=\\def|command)\*?\\[a-zA-Z@]+(?:#\d)*|\*)?`,
    // A comment takes its line's ending with it, and the next line's indent.
    String.raw`\\\\\*?(?:\[[^\]]{0,20}\])?|\\[^]?|%[^\r\n]*(?:(?:\r\n?|\n)[ \t]*)?|^<<.*>>$|[{}~&]|\x60\x60?|''|---?`,
  ].join('|'),
  'gm',
);
const OPTION = /\[(?:[^[\]]|\[[^[\]]*\])*\]/y;
const SPACE = /(?:\s|%.*)*/y;
const ENDS_IN_STOP = /\.\s*(?:\\(?:label\{[^{}]*\}|nonumber|notag)\s*)?(?:\$\$|\\\]|\\end ?\{[^{}]*\})$/;
const NEW_SENTENCE = /\s*\p{Lu}\p{Ll}/uy;

/** Only one block is seen, and no macro is expanded, so this reads tokens and does not parse. */
export function maskLatex(mask: Mask): void {
  const source = mask.text;
  const tokens = [...source.matchAll(TOKEN)];
  const closers = closersOf(tokens);
  /** Braces that a command has dealt with. */
  const taken = new Set<number>();
  /** Where the old text of a replacement ends, by the brace that closes its new text. */
  const replaced = new Map<number, number>();
  let coveredTo = 0;
  const cover = (span: Span, mark: string) => {
    mask.cover(span, mark);
    coveredTo = span.end;
  };
  /** From the start of a command, or a brace, to the end of a group. */
  const unwrap = (start: number, group: Span, around: 'nothing' | 'dividers' | 'quotes') => {
    const [open, close] = [
      { start, end: group.start + 1 },
      { start: group.end - 1, end: group.end },
    ];
    taken.add(close.start);
    cover(open, around === 'dividers' ? DIVIDER : HIDDEN);
    if (around === 'dividers') mask.cover(close, DIVIDER);
    else if (around === 'nothing') mask.hidePair(open, close);
    else {
      mask.decode(open, '“');
      mask.decode(close, '”');
    }
  };

  for (const { 0: token, index: start, groups = {} } of tokens) {
    const oldEnd = replaced.get(start);
    if (oldEnd !== undefined) cover({ start, end: oldEnd }, HIDDEN);
    if (start < coveredTo || taken.has(start)) continue;
    const span = { start, end: start + token.length };
    const character = CHARACTERS.get(token);
    if (groups.object) cover(span, OBJECT);
    else if (groups.display) coverDisplay(mask, span, source);
    else if (groups.name === 'iffalse') cover({ start, end: falseBranch()(source, span.end) ?? span.end }, HIDDEN);
    else if (groups.accent) {
      const letter = (groups.braced ?? groups.letter ?? '') + (ACCENTS.get(groups.accent) ?? '');
      mask.decode(span, letter.normalize());
    } else if (character === ' ' || token.startsWith('\\\\') || /^\\\s/.test(token)) cover(span, ' ');
    else if (character !== undefined) {
      // TeX drops the space that ends the name of a letter.
      const rest = source.slice(span.end, span.end + 2);
      const spare = !groups.name ? 0 : rest === '{}' ? 2 : Number(/^\p{L} /u.test(character + rest));
      mask.decode(span, character);
      cover({ start: span.end, end: span.end + spare }, HIDDEN);
    } else if (groups.name) {
      const { braced, end } = argumentsAt(source, span.end, closers, groups.name);
      const [first, second] = braced;
      const role = roleOf(groups.name, first !== undefined);
      if (role === 'object' || role === 'divider') cover({ start, end }, role === 'object' ? OBJECT : DIVIDER);
      else if (role === 'change') cover({ start, end: pastSpace(source, span.end) }, HIDDEN);
      else if (role === 'marker') cover({ start, end: first?.end ?? end }, HIDDEN);
      // A note inside a sentence would cut it in two.
      else if (role === 'hidden' || !first || (role === 'note' && !followsSentence(source, start)))
        cover({ start, end }, HIDDEN);
      else if (role === 'aside' || role === 'note') unwrap(start, first, 'dividers');
      else if (role === 'replacement' && second) {
        unwrap(start, first, 'nothing');
        replaced.set(first.end - 1, second.end);
        mask.pairs.push({ start, end: second.end });
      } else unwrap(start, role === 'setting' ? (second ?? first) : first, role === 'quotation' ? 'quotes' : 'nothing');
    } else {
      const close = closers.get(start);
      if (close !== undefined) unwrap(start, { start, end: close + 1 }, 'nothing');
      else cover(span, token === '&' ? DIVIDER : HIDDEN);
    }
  }
  coverAddresses(mask);
}

/** Displayed maths is no part of a sentence's range unless the sentence goes on after it. */
function coverDisplay(mask: Mask, span: Span, source: string): void {
  NEW_SENTENCE.lastIndex = span.end;
  const divides = NEW_SENTENCE.test(source) || ENDS_IN_STOP.test(source.slice(span.start, span.end));
  mask.cover(span, divides ? DIVIDER : HIDDEN);
  if (!divides) mask.cover({ start: span.start, end: span.start + 1 }, ' ');
}

/** The offset of each closing brace, by that of its opening one. */
function closersOf(tokens: readonly RegExpExecArray[]): Map<number, number> {
  const closers = new Map<number, number>();
  const open: number[] = [];
  for (const { 0: token, index } of tokens) {
    if (token === '{') open.push(index);
    const opener = token === '}' ? open.pop() : undefined;
    if (opener !== undefined) closers.set(opener, index);
  }
  return closers;
}

function pastSpace(source: string, from: number): number {
  SPACE.lastIndex = from;
  return SPACE.test(source) ? SPACE.lastIndex : from;
}

/** The groups that belong to a command. Brackets after the last are the writer's own, but for a list's or an environment's. */
function argumentsAt(source: string, from: number, closers: ReadonlyMap<number, number>, name: string) {
  const due = argumentsDueTo(name);
  const takesGroups = due > 0 || roleOf(name, true) === 'style';
  const braced: Span[] = [];
  for (let end = from; ;) {
    const start = braced.length < due || (name === 'item' && end === from) ? pastSpace(source, end) : end;
    OPTION.lastIndex = start;
    const close = takesGroups ? closers.get(start) : undefined;
    if (close !== undefined) braced.push({ start, end: (end = close + 1) });
    else if (OPTION.test(source)) end = OPTION.lastIndex;
    else return { braced, end: name === 'begin' ? end : (braced.at(-1)?.end ?? end) };
  }
}
