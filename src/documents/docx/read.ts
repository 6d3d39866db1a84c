import { strFromU8, unzipSync } from 'fflate';
import { InputError } from '../../base';
import { paragraphsIn, type WordParagraph } from './paragraphs';
import { stylesIn, type Style } from './styles';

/** Unpacked. Word takes about 40 bytes of XML for a word, and ten times that under heavy revision. */
const MAX_BYTES = 300e6;
const PART = /^word\/(?:document\d?|styles)\.xml$/;
/**
 * The body's paragraphs, as they read with every tracked change accepted. The XML is streamed: a converter that builds a
 * tree of it would take seconds at each save of a novel.
 */
export function readDocx(bytes: Uint8Array, name: string): WordParagraph[] {
  if (strFromU8(bytes.subarray(0, 2), true) === '\xD0\xCF')
    throw new InputError(`${name} has a password, or is in Word's old format. Save it as a plain .docx file.`);
  try {
    const parts = unzipSync(bytes, {
      filter: (part) => {
        if (PART.test(part.name) && part.originalSize > MAX_BYTES)
          throw new InputError(`${name} holds more than ${MAX_BYTES / 1e6} MB of text and markup. Split it.`);
        return PART.test(part.name);
      },
    });
    const { 'word/styles.xml': styles, ...bodies } = parts;
    const [body] = Object.values(bodies);
    if (!body) throw new InputError(`${name} is an archive with no Word document in it.`);
    return paragraphsIn(body, name, styles ? stylesIn(styles, name) : new Map<string, Style>());
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${name} is damaged, or is not a Word document.`, { cause: error });
  }
}
