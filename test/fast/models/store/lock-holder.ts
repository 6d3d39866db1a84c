// A process that takes the lock in argv[2] and then blocks its event loop until it is killed.
import { writeSync } from 'node:fs';
import { withLock } from '../../../../src/models/store/lock';

const MAX_LIFE_MS = 120_000;

void withLock(
  process.argv[2],
  async () => {
    writeSync(1, 'held');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, MAX_LIFE_MS);
  },
  { silenceMs: 500 },
);
