/** Parts of patterns for the ways in which programs write a time. */

/** Into a recording. Teams once wrote 0:0:4.250. */
export const TIME = String.raw`\d{1,3}:(?:\d{1,2}:\d{1,2}|\d\d)(?::\d\d)?(?:[.,]\d{1,3})?`;
const RANGE = String.raw`${TIME}(?: ?(?:-->|[-–]) ?${TIME})?`;
export const BRACKETED = String.raw`(?:\[${RANGE}\]|\(${RANGE}\))`;
export const STAMP = String.raw`(?:${BRACKETED}|${RANGE})`;

export const HALF_DAY = String.raw`\s?[AaPp]\.?\s?[Mm]\.?`;
/** Of the day. */
export const CLOCK = String.raw`\d{1,2}[:.]\d\d(?:[:.]\d\d)?(?:${HALF_DAY})?`;
export const DATE = String.raw`\d{1,4}[./-] ?\d{1,2}[./-] ?\d{1,4}\.?`;
