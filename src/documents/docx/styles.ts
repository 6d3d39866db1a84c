import type { SaxesTagNS } from 'saxes';
import { attributeOf, isOn, streamXml } from '../office-xml';

/** Word's outline level for body text. */
const BODY_LEVEL = 9;
/** Real styles are based on a few others. The limit ends a circle. */
const MAX_BASES = 20;
/** Hidden, struck out once and struck out twice. */
const UNSEEN = ['vanish', 'strike', 'dstrike'] as const;

/** A named style, or a paragraph's or run's own formatting. */
export interface Style extends Partial<Record<(typeof UNSEEN)[number], boolean>> {
  name?: string;
  basedOn?: string;
  outlineLvl?: string;
  numId?: string;
}

export type Styles = ReadonlyMap<string, Style>;

/** Notes in a style what a tag says, if it is of use. */
export function format(style: Style, tag: SaxesTagNS): void {
  const { local } = tag;
  if (local === 'name' || local === 'outlineLvl' || local === 'numId') style[local] = attributeOf(tag);
  else if (local === 'basedOn' || local === 'pStyle' || local === 'rStyle') style.basedOn = attributeOf(tag);
  else if (local === 'vanish' || local === 'strike' || local === 'dstrike') style[local] = isOn(tag);
}

export function stylesIn(xml: Uint8Array, name: string): Styles {
  const styles = new Map<string, Style>();
  let style: Style = {};
  streamXml(xml, name, {
    open: (tag) => {
      if (tag.local === 'style') styles.set(attributeOf(tag, 'styleId') ?? '', (style = {}));
      else format(style, tag);
    },
  });
  return styles;
}

/** A style, then each that it is based on. */
function chainOf(own: Style, styles: Styles): Style[] {
  const chain = [own];
  for (const { basedOn } of chain)
    if (basedOn && chain.length <= MAX_BASES) chain.push(styles.get(basedOn) ?? { name: basedOn });
  return chain;
}

/** A built-in style has its English name in every language. A table of contents is `unread`. */
export function levelOf(own: Style, styles: Styles): number | 'unread' | undefined {
  for (const { name = '', outlineLvl } of chainOf(own, styles)) {
    if (/^toc /i.test(name)) return 'unread';
    if (outlineLvl !== undefined) return Number(outlineLvl) < BODY_LEVEL ? Number(outlineLvl) + 1 : undefined;
    const heading = /^heading ?(\d)$/i.exec(name)?.[1];
    if (heading !== undefined) return Number(heading);
    if (/^(?:sub)?title$/i.test(name)) return 0;
    // Pages gives its first level no number, and has a red one too.
    if (/^(?:heading(?: red| [A-Z])?|chapter ?(?:title|heading|name|number)?)$/i.test(name)) return 1;
  }
  return undefined;
}

/** Whether a run is hidden, struck out or a form's prompt, by its own formatting or by a style. */
export function isUnread(run: Style, paragraph: Style, styles: Styles): boolean {
  const chain = [...chainOf(run, styles), ...chainOf(paragraph, styles)];
  return (
    UNSEEN.some((property) => chain.find((style) => property in style)?.[property]) ||
    chain.some(({ name = '' }) => /^placeholder ?text$/i.test(name))
  );
}
