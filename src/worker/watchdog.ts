import { Worker } from 'node:worker_threads';

const WATCH = `
  const parent = require('node:worker_threads').workerData;
  setInterval(() => {
    try {
      process.kill(parent, 0);
      if (process.ppid === parent) return;
    } catch {}
    process.kill(process.pid, 'SIGKILL');
  }, 250);
`;

/** Converting or loading a model blocks the main thread for seconds, so another thread ends the process with its parent. */
export function dieWithParent(): void {
  new Worker(WATCH, { eval: true, workerData: process.ppid }).unref();
}
