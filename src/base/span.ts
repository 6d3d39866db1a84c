/** A half-open range of UTF-16 offsets. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** `text` takes the place of the span. */
export interface TextEdit extends Span {
  readonly text: string;
}

/** The index of the first item that passes `test`, which must be false and then true along `items`; else their count. */
export function firstIndexWhere<T>(items: ArrayLike<T>, test: (item: T) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(items[middle] as T)) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function touches(a: Span, b: Span): boolean {
  return a.start <= b.end && b.start <= a.end;
}

/** Where a span lies after an edit, or undefined if the edit changed the text inside it. */
export function spanAfterEdit(span: Span, edit: TextEdit): Span | undefined {
  if (edit.start >= span.end) return span;
  if (edit.end > span.start) return undefined;
  const shift = edit.text.length - (edit.end - edit.start);
  return { start: span.start + shift, end: span.end + shift };
}
