/** The XML inside Word and Excel files. */
import { SaxesParser, type SaxesTagNS } from 'saxes';
import { InputError } from '../base';
import { decodeText } from './decode';

/** A table inside a table takes three levels. The parser's time grows with the square of the depth. */
const MAX_DEPTH = 200;
const CHUNK_BYTES = 1 << 20;

export interface XmlListeners {
  readonly open: (tag: SaxesTagNS) => void;
  readonly text?: (text: string) => void;
  readonly close?: (tag: SaxesTagNS) => void;
}

export function streamXml(xml: Uint8Array, name: string, { open, text, close }: XmlListeners): void {
  const parser = new SaxesParser({ xmlns: true });
  let depth = 0;
  parser.on('opentag', (tag) => {
    if (++depth > MAX_DEPTH) throw new InputError(`${name} nests its markup more than ${MAX_DEPTH} deep.`);
    open(tag);
  });
  if (text) for (const event of ['text', 'cdata'] as const) parser.on(event, text);
  parser.on('closetag', (tag) => {
    depth--;
    close?.(tag);
  });
  if (xml[0] === 0xff || xml[0] === 0xfe) parser.write(decodeText(xml, 'The document'));
  else {
    const decoder = new TextDecoder();
    for (let at = 0; at < xml.length; at += CHUNK_BYTES)
      parser.write(decoder.decode(xml.subarray(at, at + CHUNK_BYTES), { stream: true }));
  }
  parser.close();
}

export function attributeOf({ attributes }: SaxesTagNS, name = 'val'): string | undefined {
  return Object.values(attributes).find(({ local }) => local === name)?.value;
}

/** For a property such as italics, which is on unless its value says otherwise. */
export function isOn(tag: SaxesTagNS): boolean {
  return !['0', 'false', 'off'].includes(attributeOf(tag) ?? '');
}
