import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { planTeam, ScorerTeam } from '../../../../src/hosts/rpc/scorer-team';
import { runCli } from '../../../support/run-cli';
import { scratchFolder, testEngine } from '../../../support/models';
import { DIST, settingsOf } from '../../../support/workers';

const TEXTS = Array.from(
  { length: 90 },
  (_, day) => `On day ${day} it was ${'unquestionably, '.repeat(1 + (day % 11))}a disappointment.`,
);
const OPTIONS = { emotions: ['valence', 'anxiety'], prefixes: true };

async function teamOf(folder = DIST) {
  const engine = testEngine();
  const scorer = await engine.openScorer();
  const own = { read: vi.fn(scorer.read.bind(scorer)) };
  const team = new ScorerTeam(own, { helpers: 1, threads: 1 }, settingsOf(engine.store), folder);
  onTestFinished(async () => {
    for (const pid of team.pids) process.kill(pid, 'SIGKILL');
    await scorer.close();
  });
  return { team, scorer, readHere: () => own.read.mock.calls.flatMap(([texts]) => texts).length };
}

describe('a team of readers', () => {
  it("gives one reader's results to the last bit, with half of the work done elsewhere", async () => {
    const { team, scorer, readHere } = await teamOf();
    expect(await team.read(TEXTS, OPTIONS)).toEqual(await scorer.read(TEXTS, OPTIONS));
    expect(Math.abs(readHere() - TEXTS.length / 2)).toBeLessThan(3);
  });

  it('starts no helper for a short job', async () => {
    const { team } = await teamOf();
    expect(await team.read(TEXTS.slice(0, 3), OPTIONS)).toHaveLength(3);
    expect(team.pids).toEqual([]);
  });

  it.each(['is killed', 'cannot start'])('reads the share of a helper that %s', async (fault) => {
    const { team, readHere } = await teamOf(fault === 'is killed' ? DIST : scratchFolder());
    const reading = team.read(TEXTS, OPTIONS);
    if (fault === 'is killed') process.kill(team.pids[0], 'SIGKILL');
    expect((await reading).filter(({ valence }) => Number.isFinite(valence.score))).toHaveLength(TEXTS.length);
    expect([readHere(), team.pids]).toEqual([TEXTS.length, []]);
  });

  it('stops when it is cancelled', async () => {
    const { team } = await teamOf();
    await expect(team.read(TEXTS, { ...OPTIONS, signal: AbortSignal.timeout(50) })).rejects.toThrow(/timeout/);
  });

  it('is planned within the cores and half the free memory', () => {
    expect([2, 6, 8].map((cores) => planTeam(cores, 8e9))).toEqual([
      { helpers: 1, threads: 1 },
      { helpers: 2, threads: 2 },
      { helpers: 3, threads: 2 },
    ]);
    const fits = fc.property(fc.integer({ min: 1, max: 64 }), fc.nat(4000), (cores, megabytes) => {
      const { helpers, threads } = planTeam(cores, megabytes * 1e6);
      expect((helpers + 1) * threads).toBeLessThanOrEqual(cores);
      expect(helpers).toBeGreaterThanOrEqual(0);
      expect(helpers * 600).toBeLessThanOrEqual(megabytes);
    });
    fc.assert(fits, { seed: 1 });
  });

  it('lets the command line end, with the output of a single thread', async () => {
    const run = (threads) =>
      runCli(['analyze', '-', '--format', 'jsonl'], { input: TEXTS.join(' '), env: { UNDERTONE_THREADS: threads } });
    const [alone, shared, wrong] = [await run('1'), await run('2'), await run('two')];
    expect([shared.status, shared.records.length, shared.stdout]).toEqual([0, TEXTS.length, alone.stdout]);
    expect([wrong.status, wrong.stderr]).toEqual([2, expect.stringContaining('UNDERTONE_THREADS is "two"')]);
  });
});
