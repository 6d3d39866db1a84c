import { itemAt } from '../../base';
import { JsonStrings } from './json-strings';

/** No token spans two pieces. Digits are parted first, one from another and from the rest. */
const DIGIT_OR_REST = /\d|\D+/g;
const PIECE = /'s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+/gu;

/** A vocabulary has a letter for each byte: its own if that prints, and otherwise the next from U+0100. */
const LETTERS = ((): string[] => {
  let spare = 0x100;
  return Array.from({ length: 256 }, (_, byte) =>
    String.fromCharCode((byte > 0x20 && byte < 0x7f) || (byte > 0xa0 && byte !== 0xad) ? byte : spare++),
  );
})();
const SPELLINGS = LETTERS.map((letter) => JsonStrings.spell(letter));
const BYTES = new Map(LETTERS.map((letter, byte) => [letter, byte]));

/** SmolLM2's byte-level byte-pair encoding. It gives the tokens that Hugging Face's library does, but never a special one. */
export class BytePairs {
  /** They come first in the vocabulary. */
  readonly specialCount: number;
  private readonly tokens: JsonStrings;
  private readonly merges: JsonStrings;

  /** `definition` is a tokenizer.json that ends with its vocabulary, in order, and then its merges, as "left right". */
  constructor(definition: Buffer) {
    const [tokensKey, mergesKey] = ['"vocab":', '"merges":'];
    const [tokens, merges] = [definition.indexOf(tokensKey), definition.lastIndexOf(mergesKey)];
    const head = JSON.parse(`${definition.toString('utf8', 0, tokens)}${tokensKey}{}}}`) as { added_tokens: unknown[] };
    this.specialCount = head.added_tokens.length;
    this.tokens = new JsonStrings(definition.subarray(tokens + tokensKey.length, merges));
    this.merges = new JsonStrings(definition.subarray(merges + mergesKey.length));
  }

  /** A few control characters have no token, and are left out. */
  encode(text: string): number[] {
    return (text.match(DIGIT_OR_REST) ?? [])
      .flatMap((part) => part.match(PIECE) ?? [])
      .flatMap((piece) => this.merged(Array.from(Buffer.from(piece), (byte) => itemAt(SPELLINGS, byte))))
      .map((spelling) => this.tokens.indexOf(spelling))
      .filter((token) => token >= 0);
  }

  decode(tokens: readonly number[]): string {
    const letters = tokens.map((token) => this.tokens.at(token) ?? '').join('');
    return Buffer.from(Array.from(letters, (letter) => BYTES.get(letter) ?? 0)).toString();
  }

  /** Each pass joins every pair of the earliest merge. What it makes can only be part of later merges. */
  private merged(parts: string[]): string[] {
    const rankAt = (at: number) => {
      const rank = at + 1 < parts.length ? this.merges.indexOf(`${parts[at] ?? ''} ${parts[at + 1] ?? ''}`) : -1;
      return rank < 0 ? Infinity : rank;
    };
    /** Of each part with the next. NaN until it is looked up. */
    const ranks = parts.map(() => NaN);
    for (;;) {
      let earliest = Infinity;
      for (let at = 0; at < parts.length; at++) {
        if (Number.isNaN(ranks[at])) ranks[at] = rankAt(at);
        earliest = Math.min(earliest, ranks[at] ?? Infinity);
      }
      if (earliest === Infinity) return parts;
      let kept = 0;
      for (let at = 0; at < parts.length; at++, kept++) {
        const joins = ranks[at] === earliest;
        ranks[kept] = joins ? NaN : (ranks[at] ?? NaN);
        parts[kept] = (parts[at] ?? '') + (joins ? (parts[++at] ?? '') : '');
        if (joins && kept > 0) ranks[kept - 1] = NaN;
      }
      parts.length = kept;
    }
  }
}
