/** Parts of patterns for the ways in which programs write a time. */

/** Into a recording. Teams once wrote 0:0:4.250. */
export const TIME = String.raw`\d{1,3}:(?:\d{1,2}:\d{1,2}|\d\d)(?::\d\d)?(?:[.,]\d{1,3})?`;
const RANGE = String.raw`${TIME}(?: ?(?:-->|[-–]) ?${TIME})?`;
export const BRACKETED = String.raw`(?:\[${RANGE}\]|\(${RANGE}\))`;
export const STAMP = String.raw`(?:${BRACKETED}|${RANGE})`;
const UNIT = '(?:hour|minute|second)';
/** A copy from YouTube has each stamp in words too, with no space on either side: "1:031 minute, 3 secondsHello". */
export const SPELLED_STAMP = String.raw`\d{1,2}(?::\d\d){1,2}(?:(?:, )?(?:1 ${UNIT}|\d{1,2} ${UNIT}s)){1,3}`;

export const HALF_DAY = String.raw`\s?[AaPp]\.?\s?[Mm]\.?`;
/** Of the day. */
export const CLOCK = String.raw`\d{1,2}[:.]\d\d(?:[:.]\d\d)?(?:${HALF_DAY})?`;
export const DATE = String.raw`\d{1,4}[./-] ?\d{1,2}[./-] ?\d{1,4}\.?`;
/** As imessage-exporter writes it: "May 17, 2022  5:29:42 PM". */
export const IMESSAGE_STAMP = String.raw`[A-Z][a-z]{2} \d{1,2}, \d{4} {1,2}\d{1,2}:\d\d:\d\d${HALF_DAY}`;
