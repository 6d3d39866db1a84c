import { homedir } from 'node:os';
import { join } from 'node:path';

export const ROOT = join(__dirname, '..', '..');

export const DIST = join(ROOT, 'dist');
export const CLI = join(DIST, 'cli.js');

/** Models and editors for tests live outside the clone, so that every clone shares one download. */
export const TEST_CACHE = join(homedir(), '.cache', 'undertone-test');
