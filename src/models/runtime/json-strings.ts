const [QUOTE, BACKSLASH] = [0x22, 0x5c];
/** FNV-1a's. */
const [HASH_START, HASH_FACTOR] = [0x811c9dc5 | 0, 0x01000193];
/** `"",` */
const MIN_BYTES_PER_STRING = 3;

/**
 * The strings in a stretch of JSON, numbered in order and searched where they lie. Parsed, a vocabulary is 150,000 objects,
 * which take a tenth of a second to make and lengthen every full garbage collection.
 */
export class JsonStrings {
  /** Where each string's contents start and end. */
  private readonly bounds: Int32Array;
  /** An open hash table of the strings' numbers plus one. */
  private readonly slots: Int32Array;

  /** `json` starts outside a string, and escapes only what `JSON.stringify` does. */
  constructor(private readonly json: Buffer) {
    const room = Math.ceil(json.length / MIN_BYTES_PER_STRING);
    const [bounds, hashes] = [new Int32Array(2 * room), new Int32Array(room)];
    const count = scan(json, bounds, hashes);
    this.bounds = bounds.slice(0, 2 * count);
    this.slots = slotsFor(hashes.subarray(0, count));
  }

  /** How `indexOf` takes a text: a character for each byte of its JSON. Spellings can be joined as their texts can. */
  static spell(text: string): string {
    return Buffer.from(JSON.stringify(text).slice(1, -1)).toString('latin1');
  }

  /** -1 if it is not there. */
  indexOf(spelling: string): number {
    const { json, bounds, slots } = this;
    let hash = HASH_START;
    for (let at = 0; at < spelling.length; at++) hash = Math.imul(hash ^ spelling.charCodeAt(at), HASH_FACTOR);
    for (; ; hash++) {
      const index = (slots[hash & (slots.length - 1)] ?? 0) - 1;
      if (index < 0) return index;
      const start = bounds[2 * index] ?? 0;
      if (bounds[2 * index + 1] !== start + spelling.length) continue;
      let same = 0;
      while (same < spelling.length && json[start + same] === spelling.charCodeAt(same)) same++;
      if (same === spelling.length) return index;
    }
  }

  at(index: number): string | undefined {
    const [start, end] = [this.bounds[2 * index], this.bounds[2 * index + 1]];
    return start === undefined ? undefined : (JSON.parse(`"${this.json.toString('utf8', start, end)}"`) as string);
  }
}

/** Fills `bounds` and `hashes`, and gives the number of strings. */
function scan(json: Uint8Array, bounds: Int32Array, hashes: Int32Array): number {
  let count = 0;
  for (let at = 0; at < json.length; at++) {
    if (json[at] !== QUOTE) continue;
    bounds[2 * count] = ++at;
    let hash = HASH_START;
    for (let isEscaped = false; ; at++) {
      const byte = json[at];
      if (byte === undefined || (byte === QUOTE && !isEscaped)) break;
      isEscaped = byte === BACKSLASH && !isEscaped;
      hash = Math.imul(hash ^ byte, HASH_FACTOR);
    }
    bounds[2 * count + 1] = at;
    hashes[count++] = hash;
  }
  return count;
}

/** At most half are taken, so a search ends soon. */
function slotsFor(hashes: Int32Array): Int32Array {
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * hashes.length + 1)));
  const mask = slots.length - 1;
  for (let index = 0; index < hashes.length; index++) {
    let slot = (hashes[index] ?? 0) & mask;
    while (slots[slot] !== 0) slot = (slot + 1) & mask;
    slots[slot] = index + 1;
  }
  return slots;
}
