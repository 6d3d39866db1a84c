import type { Stretch } from './arc-sampling';

/** The part of a document in view, in per cent. Each sentence takes an equal share. */
export interface Zoom {
  readonly start: number;
  readonly end: number;
}

const ALL = 100;

export const WHOLE: Zoom = { start: 0, end: ALL };

/** Zooming in stops at this many sentences. */
export const MIN_IN_VIEW = 10;

/** The sentences that are wholly or partly in view. */
export function stretchOf({ start, end }: Zoom, count: number): Stretch {
  return { first: Math.floor((start * count) / ALL), last: Math.min(count, Math.ceil((end * count) / ALL)) - 1 };
}

/** In per cent. */
export function leastSpan(count: number): number {
  return Math.min(ALL, (ALL * MIN_IN_VIEW) / count);
}

function placeOf(index: number, count: number): number {
  return (ALL * (index + 0.5)) / count;
}

function centredOn(place: number, span: number): Zoom {
  const start = Math.min(ALL - span, Math.max(0, place - span / 2));
  return { start, end: Math.min(ALL, start + span) };
}

/** `factor` times closer, around a sentence. */
export function zoomBy({ start, end }: Zoom, factor: number, index: number, count: number): Zoom {
  const span = Math.min(ALL, Math.max(leastSpan(count), (end - start) / factor));
  return centredOn(placeOf(index, count), span);
}

/** The same zoom, widened only if the document has shrunk until too few sentences are in view. */
export function fitTo(zoom: Zoom, count: number): Zoom {
  const least = leastSpan(count);
  return zoom.end - zoom.start >= least ? zoom : centredOn((zoom.start + zoom.end) / 2, least);
}

/** The same zoom, moved only if the sentence is out of view. */
export function panTo(zoom: Zoom, index: number, count: number): Zoom {
  const place = placeOf(index, count);
  return place >= zoom.start && place <= zoom.end ? zoom : centredOn(place, zoom.end - zoom.start);
}

/** The same zoom, moved and widened only if a part of the stretch is out of view. */
export function showWhole(zoom: Zoom, { first, last }: Stretch, count: number): Zoom {
  const [from, to] = [placeOf(first, count), placeOf(last, count)];
  if (from >= zoom.start && to <= zoom.end) return zoom;
  return centredOn((from + to) / 2, Math.max(zoom.end - zoom.start, (ALL * (last - first + 1)) / count));
}
