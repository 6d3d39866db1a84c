import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { basename } from 'node:path';
import { causeOf, UndertoneError, type Span } from '../../base';

const BYTES_PER_VALUE = { F32: 4, F16: 2, BF16: 2, I8: 1 } as const;
const WIDEN = { F16: fromFloat16, BF16: fromBfloat16, I8: fromInt8 };
const LENGTH_BYTES = 8;
const MAX_HEADER_BYTES = 8 << 20;

interface Entry {
  readonly dtype: keyof typeof BYTES_PER_VALUE;
  readonly shape: readonly number[];
  readonly data_offsets: readonly [number, number];
}

/** A safetensors file, read one tensor at a time. */
export class Safetensors {
  readonly metadata: Readonly<Record<string, string | undefined>>;
  private readonly descriptor: number;
  private readonly entries: Map<string, unknown>;
  private readonly dataStart: number;
  private readonly dataBytes: number;

  /** Opens the file for the length of `use`. */
  static with<T>(path: string, use: (file: Safetensors) => T): T {
    const descriptor = openSync(path, 'r');
    try {
      return use(new Safetensors(path, descriptor));
    } finally {
      closeSync(descriptor);
    }
  }

  private constructor(
    private readonly path: string,
    descriptor: number,
  ) {
    this.descriptor = descriptor;
    const headerBytes = Number(new DataView(this.read(0, LENGTH_BYTES)).getBigUint64(0, true));
    if (headerBytes > MAX_HEADER_BYTES) throw this.damaged('it does not start with a safetensors header');
    const text = new TextDecoder().decode(this.read(LENGTH_BYTES, headerBytes));
    try {
      const { __metadata__, ...entries } = JSON.parse(text) as { __metadata__?: Record<string, string> };
      this.metadata = __metadata__ ?? {};
      this.entries = new Map(Object.entries(entries));
    } catch (error) {
      throw this.damaged(`its header is not JSON (${causeOf(error)})`);
    }
    this.dataStart = LENGTH_BYTES + headerBytes;
    this.dataBytes = fstatSync(descriptor).size - this.dataStart;
  }

  has(name: string): boolean {
    return this.entries.has(name);
  }

  shape(name: string): readonly number[] {
    return this.entry(name).shape;
  }

  /** The tensor as stored, which must be bfloat16. */
  bfloat16(name: string): Uint16Array {
    if (this.entry(name).dtype !== 'BF16') throw this.damaged(`${name} is not bfloat16`);
    return new Uint16Array(this.bytes(name));
  }

  /** The whole tensor, or some of its rows. */
  floats(name: string, rows?: Span): Float32Array {
    const { dtype } = this.entry(name);
    const bytes = this.bytes(name, rows);
    if (dtype === 'F32') return new Float32Array(bytes);
    return WIDEN[dtype](bytes, new Float32Array(bytes.byteLength / BYTES_PER_VALUE[dtype]));
  }

  /** Some of a matrix's rows, `count` at a time. Each slice overwrites the last, since new memory is slow to touch. */
  *slices(name: string, count: number, { start, end }: Span): Generator<Float32Array> {
    const { dtype, shape, data_offsets: offsets } = this.entry(name);
    const [, columns = 0] = shape;
    const rowBytes = columns * BYTES_PER_VALUE[dtype];
    const floats = new Float32Array(count * columns);
    const stored = dtype === 'F32' ? floats.buffer : new ArrayBuffer(count * rowBytes);
    for (let row = start; row < end; row += count) {
      const taken = Math.min(count, end - row);
      this.readInto(new Uint8Array(stored, 0, taken * rowBytes), this.dataStart + offsets[0] + row * rowBytes);
      const slice = floats.subarray(0, taken * columns);
      yield dtype === 'F32' ? slice : WIDEN[dtype](stored, slice);
    }
  }

  private bytes(name: string, rows?: Span): ArrayBuffer {
    const [start, end] = this.entry(name).data_offsets;
    if (!rows) return this.read(this.dataStart + start, end - start);
    const rowBytes = (end - start) / (this.shape(name)[0] ?? 1);
    return this.read(this.dataStart + start + rows.start * rowBytes, (rows.end - rows.start) * rowBytes);
  }

  private entry(name: string): Entry {
    const entry = this.entries.get(name);
    if (entry === undefined) throw this.damaged(`it has no tensor ${name}`);
    if (!isEntry(entry)) throw this.damaged(`the description of ${name} is not valid`);
    const [start, end] = entry.data_offsets;
    const expected = entry.shape.reduce<number>((product, size) => product * size, BYTES_PER_VALUE[entry.dtype]);
    if (end - start !== expected || end > this.dataBytes) throw this.damaged(`${name} does not fit its place`);
    return entry;
  }

  private read(position: number, length: number): ArrayBuffer {
    const bytes = new Uint8Array(length);
    this.readInto(bytes, position);
    return bytes.buffer;
  }

  private readInto(bytes: Uint8Array, position: number): void {
    for (let done = 0; done < bytes.length;) {
      const count = readSync(this.descriptor, bytes, done, bytes.length - done, position + done);
      if (count === 0) throw this.damaged('it ends early');
      done += count;
    }
  }

  private damaged(cause: string): UndertoneError {
    return new UndertoneError(`${basename(this.path)} is damaged: ${cause}.`);
  }
}

function isEntry(value: unknown): value is Entry {
  const { dtype, shape, data_offsets: offsets } = (value ?? {}) as Record<string, unknown>;
  const areCounts = (list: unknown): list is number[] =>
    Array.isArray(list) && list.every((item) => Number.isSafeInteger(item) && item >= 0);
  const known = typeof dtype === 'string' && Object.hasOwn(BYTES_PER_VALUE, dtype);
  return known && areCounts(shape) && areCounts(offsets) && offsets.length === 2;
}

function fromInt8(bytes: ArrayBuffer, values: Float32Array): Float32Array {
  values.set(new Int8Array(bytes, 0, values.length));
  return values;
}

function fromBfloat16(bytes: ArrayBuffer, values: Float32Array): Float32Array {
  const halves = new Uint16Array(bytes);
  const bits = new Int32Array(values.buffer, values.byteOffset, values.length);
  let index = 0;
  // A turn of the loop costs more than a value does.
  for (; index + 4 <= bits.length; index += 4) {
    bits[index] = (halves[index] ?? 0) << 16;
    bits[index + 1] = (halves[index + 1] ?? 0) << 16;
    bits[index + 2] = (halves[index + 2] ?? 0) << 16;
    bits[index + 3] = (halves[index + 3] ?? 0) << 16;
  }
  for (; index < bits.length; index++) bits[index] = (halves[index] ?? 0) << 16;
  return values;
}

/** Moved into a float32's fields, a float16's bits give its value over 2^112. Weights are never infinite. */
function fromFloat16(bytes: ArrayBuffer, values: Float32Array): Float32Array {
  const halves = new Uint16Array(bytes);
  const bits = new Int32Array(values.buffer, values.byteOffset, values.length);
  for (let index = 0; index < bits.length; index++) {
    const half = halves[index] ?? 0;
    bits[index] = ((half & 0x8000) << 16) | ((half & 0x7fff) << 13);
    values[index] = (values[index] ?? 0) * 2 ** 112;
  }
  return values;
}
