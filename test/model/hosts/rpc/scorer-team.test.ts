import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { ScorerTeam } from '../../../../src/hosts/rpc/scorer-team';
import { scratchFolder } from '../../../support/models';
import { runCli } from '../../../support/run-cli';
import { DIST, settingsOf } from '../../../support/workers';
import { sharedModels, sharedScorer, undertone } from '../../shared-models';

/** Over the 10,000 characters at which a team shares its work, in few tokens. */
const DAYS = Array.from(
  { length: 48 },
  (_, day) => `On day ${day} it was ${'characteristically '.repeat(5 + (day % 11))}a disappointment.`,
);
const TEXTS = DAYS.map((text, day) => ({ context: DAYS.slice(Math.max(0, day - 2), day), text }));
const OPTIONS = { emotions: ['valence', 'anxiety'], prefixes: true };

async function teamOf(folder = DIST) {
  const scorer = await sharedScorer();
  const own = { read: vi.fn(scorer.read.bind(scorer)) };
  const team = new ScorerTeam(own, { helpers: 1, threads: 1 }, settingsOf(sharedModels.engine.store), folder);
  onTestFinished(() => {
    for (const pid of team.pids) process.kill(pid, 'SIGKILL');
  });
  return { team, scorer, readHere: () => own.read.mock.calls.flatMap(([texts]) => texts).length };
}

describe('a team of scorers', () => {
  it("gives one scorer's results to the last bit, with half of the work done elsewhere", async () => {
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

  it('lets the command line end, with the output of a single thread', async () => {
    const run = (cli, threads) =>
      cli(['analyze', '-', '--format', 'jsonl'], { input: DAYS.join(' '), env: { UNDERTONE_THREADS: threads } });
    const [alone, shared, wrong] = [await run(undertone, '1'), await run(runCli, '2'), await run(undertone, 'two')];
    expect([shared.status, shared.records.length, shared.stdout]).toEqual([0, TEXTS.length, alone.stdout]);
    expect([wrong.status, wrong.stderr]).toEqual([2, expect.stringContaining('UNDERTONE_THREADS is "two"')]);
  });
});
