import type { SentenceKind, Span } from '../../base';
import type { Line, LineReader } from './lines';
import type { Mask } from './mask';
import type { Notice } from './notices';

/** A paragraph, heading or cell. Its sentences follow from its own text, whatever stands around it. */
export interface Block extends Span {
  /** A label is a heading that is not scored. */
  readonly kind: SentenceKind | 'label';
  /** Of a heading or label. The lower, the more it holds. */
  readonly level?: number;
  readonly speaker?: string;
  /** Stretches that are read as white space, such as the stamps between the captions that share a sentence. */
  readonly gaps?: readonly Span[];
  /** It is of an earlier mail, which a reply quotes. */
  readonly quoted?: boolean;
}

/** What one scan hands on to the next, such as the quotes and lists that are open. Only the format reads the numbers. */
export type Nesting = readonly number[];

/** What one or more whole lines hold. */
export interface Scan {
  readonly last: Line;
  readonly blocks?: readonly Block[];
  readonly breaksScene?: boolean;
  readonly nesting?: Nesting;
  readonly notices?: readonly Notice[];
}

/** All that is known about a kind of file. Everything after these two steps is blind to the format. */
export interface Format {
  /** Finds the blocks that start at `line`. It runs over all the text above a screenful, so it must be cheap. */
  scan(line: Line, reader: LineReader, nesting: Nesting): Scan;
  /** Covers whatever is not prose in one block. */
  mask(mask: Mask): void;
}
