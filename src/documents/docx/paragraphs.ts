import type { SaxesTagNS } from 'saxes';
import { grouped, InputError, MAX_DOCUMENT_LENGTH, wordSet } from '../../base';
import { tooLong } from '../decode';
import { format, isUnread, levelOf, type Style, type Styles } from './styles';
import { attributeOf, isOn, streamXml } from '../office-xml';

/** A paragraph of a Word document. */
export interface WordParagraph {
  /** From 1, if it is a heading. A title is 0. */
  readonly level?: number;
  /** Word puts a number before it, which is not in its text. */
  readonly isNumbered: boolean;
  readonly runs: readonly { text: string; readonly italic: boolean }[];
}

const MAX_PARAGRAPHS = 500_000;
const MAX_CODE_POINT = 0x10ffff;
/** Text that is deleted or moved away. */
const REMOVED = wordSet('del moveFrom');
/** A field's code, pictures and text boxes, a second copy for older programs, equations, and formatting before a change. */
const UNREAD = wordSet('instrText drawing pict object txbxContent Fallback oMath oMathPara rPrChange pPrChange rt');
const CHARACTERS = new Map(Object.entries({ tab: ' ', br: '\n', cr: '\n', noBreakHyphen: '-' }));
/** AutoCorrect used to turn ":)" and the like into these. */
const WINGDINGS = new Map(Object.entries({ F04A: '🙂', F04B: '😐', F04C: '🙁' }));

export function paragraphsIn(xml: Uint8Array, name: string, styles: Styles): WordParagraph[] {
  const body = new BodyReader(name, styles);
  streamXml(xml, name, {
    open: (tag) => body.open(tag),
    text: (text) => body.text(text),
    close: ({ local }) => body.close(local),
  });
  return body.paragraphs;
}

/** The character that an empty tag in a run stands for. */
function characterOf(tag: SaxesTagNS): string | undefined {
  if (tag.local !== 'sym' && tag.local !== 'symEx') return CHARACTERS.get(tag.local);
  const code = attributeOf(tag, 'char')?.toUpperCase() ?? '';
  if (tag.local === 'sym') return attributeOf(tag, 'font') === 'Wingdings' ? WINGDINGS.get(code) : undefined;
  const point = Number(`0x${code}`);
  return point <= MAX_CODE_POINT ? String.fromCodePoint(point) : undefined;
}

class BodyReader {
  readonly paragraphs: WordParagraph[] = [];
  private readonly path: string[] = [];
  private unreadDepth = 0;
  private length = 0;
  private runs: { text: string; italic: boolean }[] = [];
  /** One that `joinsNext` is a drop cap, or has lost its end in a tracked change. */
  private paragraph = { style: {} as Style, joinsNext: false, hasLostText: false };
  private run = { style: {} as Style, italic: false };
  /** In a form's field that has not been filled in. */
  private showsPrompt = false;

  constructor(
    private readonly name: string,
    private readonly styles: Styles,
  ) {}

  open(tag: SaxesTagNS): void {
    if (this.unreadDepth > 0 || this.passesOver(tag.local)) this.unreadDepth++;
    else this.read(tag);
    this.path.push(tag.local);
  }

  text(text: string): void {
    if (this.unreadDepth === 0 && this.path.at(-1) === 't') this.add(text);
  }

  close(local: string): void {
    this.path.pop();
    if (this.unreadDepth > 0) this.unreadDepth--;
    else if (local === 'sdt') this.showsPrompt = false;
    else if (local === 'p' ? !this.paragraph.joinsNext : (local === 'tc' || local === 'body') && this.runs.length > 0)
      this.endParagraph();
  }

  private passesOver(local: string): boolean {
    if (!REMOVED.has(local) && !(local === 'sdtContent' && this.showsPrompt)) return UNREAD.has(local);
    if (this.path.at(-2) === 'pPr') this.paragraph.joinsNext = true;
    else this.paragraph.hasLostText = true;
    return true;
  }

  private read(tag: SaxesTagNS): void {
    const { local } = tag;
    const [parent, grandparent] = [this.path.at(-1), this.path.at(-2)];
    if (local === 'p') this.paragraph = { style: {}, joinsNext: false, hasLostText: false };
    else if (local === 'r') this.run = { style: {}, italic: false };
    else if (local === 'showingPlcHdr') this.showsPrompt = isOn(tag);
    else if (local === 'framePr') this.paragraph.joinsNext ||= (attributeOf(tag, 'dropCap') ?? 'none') !== 'none';
    else if (parent === 'pPr' || parent === 'numPr') format(this.paragraph.style, tag);
    else if (parent === 'rPr' && grandparent === 'r') {
      if (local === 'i') this.run.italic = isOn(tag);
      else format(this.run.style, tag);
    } else if (parent === 'r' || parent === 'Choice') this.add(characterOf(tag) ?? '');
  }

  private add(text: string): void {
    if (text === '') return;
    if (isUnread(this.run.style, this.paragraph.style, this.styles)) {
      this.paragraph.hasLostText = true;
      return;
    }
    if ((this.length += text.length) > MAX_DOCUMENT_LENGTH) throw tooLong(this.name);
    const last = this.runs.at(-1);
    if (last?.italic === this.run.italic) last.text += text;
    else this.runs.push({ text, italic: this.run.italic });
  }

  private endParagraph(): void {
    const { runs, styles, paragraph } = this;
    const { style } = paragraph;
    this.runs = [];
    const level = levelOf(style, styles);
    // Or the number of a deleted heading would be left as a chapter.
    const isGone = paragraph.hasLostText && runs.every(({ text }) => text.trim() === '');
    if (level === 'unread' || isGone) return;
    const isNumbered = (style.numId ?? styles.get(style.basedOn ?? '')?.numId ?? '0') !== '0';
    if (this.paragraphs.push({ level, isNumbered, runs }) > MAX_PARAGRAPHS)
      throw new InputError(`${this.name} has more than ${grouped(MAX_PARAGRAPHS)} paragraphs. Split it.`);
  }
}
