// What the launcher and the suite, which runs inside the editor, agree on.

export interface Tally {
  readonly passed: number;
  readonly failed: number;
}

/** The environment variable naming the folder in which the suite leaves `LOG_FILE` and `TALLY_FILE`. */
export const REPORT_FOLDER = 'UNDERTONE_TEST_REPORT';

/** Mocha's output. It exists from the moment that the suite starts. */
export const LOG_FILE = 'mocha.log';

/** A `Tally` as JSON. It exists only if the suite ran to its end. */
export const TALLY_FILE = 'tally.json';

/** Every `*.suite.ts` in one bundle, beside the bundled `index.ts`. */
export const SUITES_BUNDLE = 'suites.js';
