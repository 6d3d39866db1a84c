import { existsSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { quantilesOf } from '../src/base/lists';

const CPU_INFO = '/proc/cpuinfo';

/** With its family where that is known, since a virtual machine may name its CPU only by its brand. */
export function cpuName(): string {
  const name = `${cpus()[0]?.model.trim() ?? 'unknown'}, ${String(cpus().length)} cores`;
  if (process.arch !== 'x64' || !existsSync(CPU_INFO)) return name;
  const info = readFileSync(CPU_INFO, 'utf8');
  const family = /^cpu family\s*: (\d+)/m.exec(info)?.[1] ?? 'unknown';
  return `${name} (family ${family}, ${/avx(?:512)?_vnni/.test(info) ? 'with' : 'without'} VNNI)`;
}

export async function secondsTaken(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** A process's resident memory, now or at its peak. NaN without Linux's /proc. */
export function megabytesOf(pid: number | undefined, field: 'VmRSS' | 'VmHWM'): number {
  const status = process.platform === 'linux' ? readFileSync(`/proc/${String(pid)}/status`, 'utf8') : '';
  return (Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1]) * 1024) / 1e6;
}

export function median(values: readonly number[]): number {
  return quantilesOf(values, [0.5])[0] ?? NaN;
}

/** Runs each in turn, round after round, so that a machine that speeds up or slows down treats them alike. */
export async function alternate<Name extends string, Result>(
  rounds: number,
  contenders: Record<Name, () => Result | Promise<Result>>,
): Promise<Record<Name, Result[]>> {
  const results: Record<string, Result[]> = {};
  for (let round = 1; round <= rounds; round++) {
    for (const [name, run] of Object.entries<() => Result | Promise<Result>>(contenders)) {
      console.error(`Round ${String(round)} of ${String(rounds)}: ${name}`);
      (results[name] ??= []).push(await run());
    }
  }
  return results;
}
