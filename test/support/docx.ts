import { strToU8, zipSync } from 'fflate';

const NAMESPACE = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';

export const run = (text, properties = '') =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t>${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</w:t></w:r>`;
export const paragraph = (runs, style = '') =>
  `<w:p>${style && `<w:pPr><w:pStyle w:val="${style}"/></w:pPr>`}${runs}</w:p>`;

/** A Word document of these paragraphs. Its heading style has a German id, as in a German Word. */
export function docx(...paragraphs: string[]): Uint8Array {
  const styles = Object.entries({ berschrift1: 'heading 1', Verzeichnis1: 'toc 1' }).map(
    ([id, name]) => `<w:style w:styleId="${id}"><w:name w:val="${name}"/></w:style>`,
  );
  return zipSync({
    'word/document.xml': strToU8(`<w:document ${NAMESPACE}><w:body>${paragraphs.join('')}</w:body></w:document>`),
    'word/styles.xml': strToU8(`<w:styles ${NAMESPACE}>${styles.join('')}</w:styles>`),
  });
}

export const heading = (text) => paragraph(run(text), 'berschrift1');
export const prose = (text) => paragraph(run(text));
