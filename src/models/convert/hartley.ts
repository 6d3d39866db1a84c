/**
 * One pass over a few blocks. The first passes read the vector, and later ones work within the result. Their loops are in
 * plain functions, since a loop in a closure reads its captured numbers again at every turn.
 */
type Step = (vector: Float32Array, result: Float64Array) => void;

/**
 * The orthonormal Hartley transform across `count` blocks, in place: block k becomes the sum over j of block j times
 * cos + sin of 2πjk / count, over √count. A block's `size` is a multiple of four.
 */
export function hartleyAcross(count: number, size: number): (vector: Float32Array) => void {
  const starts = Array.from({ length: count }, (_, block) => block * size);
  const steps = stepsFor({ starts, to: 0, size, scale: 1 / Math.sqrt(count) });
  const result = new Float64Array(count * size);
  return (vector) => {
    for (const step of steps) step(vector, result);
    vector.set(result);
  };
}

/** The vector's evenly spaced blocks at `starts`, whose transform times `scale` goes into the result from `to` on. */
interface Blocks {
  readonly starts: readonly number[];
  readonly to: number;
  readonly size: number;
  readonly scale: number;
}

/** Blocks k and -k of the even half. Those of the odd half are `gap` further on. */
interface Join {
  readonly start: number;
  readonly mirror: number;
  readonly gap: number;
  readonly size: number;
  readonly cos: number;
  readonly sin: number;
}

/** Transforms the even and the odd blocks apart, and then joins the two halves. */
function stepsFor(blocks: Blocks): Step[] {
  const { starts, to, size } = blocks;
  if (starts.length === 8) return [(vector, result) => transformEight(vector, result, blocks)];
  if (starts.length % 2 === 1) {
    const weights = weightsOf(blocks);
    return [(vector, result) => transformDirectly(vector, result, blocks, weights)];
  }
  const half = starts.length / 2;
  const gap = half * size;
  const halves = [0, 1].flatMap((parity) =>
    stepsFor({ ...blocks, starts: starts.filter((_, index) => index % 2 === parity), to: to + parity * gap }),
  );
  const joins = Array.from({ length: Math.floor(half / 2) + 1 }, (_, k): Step => {
    const angle = (Math.PI * k) / half;
    const [start, mirror] = [to + k * size, to + ((half - k) % half) * size];
    const join = { start, mirror, gap, size, cos: Math.cos(angle), sin: Math.sin(angle) };
    return start === mirror ? (_, result) => joinOne(result, join) : (_, result) => joinMirrored(result, join);
  });
  return [...halves, ...joins];
}

/** Every cos + sin is 0, ±1 or ±√2 here. */
function transformEight(vector: Float32Array, result: Float64Array, { starts, to, size, scale }: Blocks): void {
  const first = starts[0] ?? 0;
  const stride = (starts[1] ?? 0) - first;
  for (let from = first, at = to; at < to + size; from++, at++) {
    const a = vector[from] ?? 0;
    const b = vector[from + stride] ?? 0;
    const c = vector[from + 2 * stride] ?? 0;
    const d = vector[from + 3 * stride] ?? 0;
    const e = vector[from + 4 * stride] ?? 0;
    const f = vector[from + 5 * stride] ?? 0;
    const g = vector[from + 6 * stride] ?? 0;
    const h = vector[from + 7 * stride] ?? 0;
    result[at] = scale * (a + e + (c + g) + (b + f + (d + h)));
    result[at + size] = scale * (a - e + (c - g) + Math.SQRT2 * (b - f));
    result[at + 2 * size] = scale * (a + e - (c + g) + (b + f - (d + h)));
    result[at + 3 * size] = scale * (a - e - (c - g) + Math.SQRT2 * (d - h));
    result[at + 4 * size] = scale * (a + e + (c + g) - (b + f + (d + h)));
    result[at + 5 * size] = scale * (a - e + (c - g) - Math.SQRT2 * (b - f));
    result[at + 6 * size] = scale * (a + e - (c + g) - (b + f - (d + h)));
    result[at + 7 * size] = scale * (a - e - (c - g) - Math.SQRT2 * (d - h));
  }
}

function weightsOf({ starts: { length: count }, scale }: Blocks): Float64Array {
  return Float64Array.from({ length: count * count }, (_, index) => {
    const angle = (2 * Math.PI * Math.floor(index / count) * (index % count)) / count;
    return scale * (Math.cos(angle) + Math.sin(angle));
  });
}

/** Quadratic, but with four sums at a time it is quick enough for the 9 and 15 blocks of the smaller models. */
function transformDirectly(vector: Float32Array, result: Float64Array, blocks: Blocks, weights: Float64Array): void {
  const { starts, to, size } = blocks;
  const count = starts.length;
  for (let k = 0; k < count; k++) {
    for (let at = 0; at < size; at += 4) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let j = 0; j < count; j++) {
        const weight = weights[k * count + j] ?? 0;
        const from = (starts[j] ?? 0) + at;
        a += weight * (vector[from] ?? 0);
        b += weight * (vector[from + 1] ?? 0);
        c += weight * (vector[from + 2] ?? 0);
        d += weight * (vector[from + 3] ?? 0);
      }
      const place = to + k * size + at;
      result[place] = a;
      result[place + 1] = b;
      result[place + 2] = c;
      result[place + 3] = d;
    }
  }
}

/** `joinMirrored` for a block that is its own mirror, where the angle is 0 or a right angle. */
function joinOne(result: Float64Array, { start, gap, size }: Join): void {
  for (let at = start; at < start + size; at++) {
    const even = result[at] ?? 0;
    const odd = result[at + gap] ?? 0;
    result[at] = even + odd;
    result[at + gap] = even - odd;
  }
}

/** Blocks k and k + half are even(k) ± (cos · odd(k) + sin · odd(-k)), so k and its mirror -k are joined together. */
function joinMirrored(result: Float64Array, { start, mirror, gap, size, cos, sin }: Join): void {
  for (let at = start, other = mirror; at < start + size; at++, other++) {
    const even = result[at] ?? 0;
    const odd = result[at + gap] ?? 0;
    const otherEven = result[other] ?? 0;
    const otherOdd = result[other + gap] ?? 0;
    const turned = cos * odd + sin * otherOdd;
    const otherTurned = sin * odd - cos * otherOdd;
    result[at] = even + turned;
    result[at + gap] = even - turned;
    result[other] = otherEven + otherTurned;
    result[other + gap] = otherEven - otherTurned;
  }
}
