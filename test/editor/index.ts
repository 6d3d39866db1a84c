import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'node:util';
import Mocha from 'mocha';
import { LOG_FILE, REPORT_FOLDER, SUITES_BUNDLE, TALLY_FILE, type Tally } from './harness/contract';

/** The first test may have to wait for the model to be converted. */
const TEST_TIMEOUT_MS = 180_000;
const SLOW_TEST_MS = 5000;

/** Called by the editor, in its extension host. GREP filters the tests by title. */
export async function run(): Promise<void> {
  const report = process.env[REPORT_FOLDER];
  // Editors relay the console in different ways, and may drop its last lines, so the results go through files.
  const log = (...parts: unknown[]): void => {
    if (report) appendFileSync(join(report, LOG_FILE), `${format(...parts)}\n`);
    else console.log(...parts);
  };
  log();
  Object.assign(Mocha.reporters.Base, { consoleLog: log });

  const mocha = new Mocha({ ui: 'bdd', timeout: TEST_TIMEOUT_MS, slow: SLOW_TEST_MS, grep: process.env.GREP });
  mocha.addFile(join(__dirname, SUITES_BUNDLE));
  const tally = await new Promise<Tally>((resolve) => {
    const runner = mocha.run((failed) => {
      resolve({ passed: runner.stats?.passes ?? 0, failed });
    });
  }).catch((error: unknown) => {
    log('The suites could not be loaded:', error);
    return { passed: 0, failed: 1 };
  });

  if (report) writeFileSync(join(report, TALLY_FILE), JSON.stringify(tally));
  if (tally.failed > 0 || tally.passed === 0) throw new Error('The editor suite did not pass.');
}
