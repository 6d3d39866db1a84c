import type { Span } from '../../../base';
import { coverAddresses } from '../addresses';
import { DIVIDER, HIDDEN, OBJECT, type Mask } from '../mask';
import { ACCENTS, CHARACTERS, roleOf } from './commands';

const TOKEN = new RegExp(
  [
    String.raw`(?<object>\\verb\*?(?<fence>[^\w\s*]).*?\k<fence>|\\(?:url|path)\{[^{}]*\}` +
      String.raw`|\$\$[^$]*\$\$|\$(?:[^$\\]|\\[^])+\$|\\\[[^]*?\\\]|\\\([^]*?\\\)` +
      String.raw`|\\begin\{(?<maths>(?:equation|align|alignat|gather|multline|eqnarray|displaymath|math)\*?)\}[^]*?\\end\{\k<maths>\})`,
    String.raw`\\(?<accent>['\x60^"~=.]|[cvuHkr](?=[ {])) ?(?:\{\\?(?<braced>[a-zA-Z])\}|\\?(?<letter>[a-zA-Z]))`,
    String.raw`\\(?<name>href(?=\{)|[a-zA-Z@]+)(?:(?<=\\href)\{[^{}]*\}|\*)?`,
    String.raw`\\\\\*?(?:\[[^\]]{0,20}\])?|\\[^]?|%[^\r\n]*|[{}~&]|\x60\x60?|''|---?`,
  ].join('|'),
  'g',
);
const OPTION = /\[[^\]]*\]/y;
const SENTENCE_END = /[.!?]['"”’}]*\s*$/;

/** Only one block is seen, and no macro is expanded, so this reads tokens and does not parse. */
export function maskLatex(mask: Mask): void {
  const source = mask.text;
  const tokens = [...source.matchAll(TOKEN)];
  const closers = closersOf(tokens);
  /** Braces that a command has dealt with. */
  const taken = new Set<number>();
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
    if (start < coveredTo || taken.has(start)) continue;
    const span = { start, end: start + token.length };
    const character = CHARACTERS.get(token);
    if (groups.object) cover(span, OBJECT);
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
      const { braced, end } = argumentsAt(source, span.end, closers, groups.name === 'begin' || groups.name === 'item');
      const [first, second] = braced;
      const role = roleOf(groups.name, first !== undefined);
      const followsSentence = SENTENCE_END.test(source.slice(Math.max(0, start - 8), start));
      if (role === 'object' || role === 'divider') cover({ start, end }, role === 'object' ? OBJECT : DIVIDER);
      // A note inside a sentence would cut it in two.
      else if (role === 'hidden' || !first || (role === 'note' && !followsSentence)) cover({ start, end }, HIDDEN);
      else if (role === 'aside' || role === 'note') unwrap(start, first, 'dividers');
      else unwrap(start, role === 'setting' ? (second ?? first) : first, role === 'quotation' ? 'quotes' : 'nothing');
    } else {
      const close = closers.get(start);
      if (close !== undefined) unwrap(start, { start, end: close + 1 }, 'nothing');
      else cover(span, token === '&' ? DIVIDER : HIDDEN);
    }
  }
  coverAddresses(mask);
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

/** The groups that follow a command at once. Brackets after the last are the writer's own, unless `endsInOptions`. */
function argumentsAt(source: string, from: number, closers: ReadonlyMap<number, number>, endsInOptions: boolean) {
  const braced: Span[] = [];
  let end = from;
  for (;;) {
    OPTION.lastIndex = end;
    const close = closers.get(end);
    if (close !== undefined) braced.push({ start: end, end: (end = close + 1) });
    else if (OPTION.test(source)) end = OPTION.lastIndex;
    else return { braced, end: endsInOptions ? end : (braced.at(-1)?.end ?? end) };
  }
}
