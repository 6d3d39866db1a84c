import { describe, expect, it } from 'vitest';
import { mean, seededRandom } from '../../../../src/base';
import { Tally } from '../../../../src/features/tables/tally';

const BRANCHES = ['Harbour', 'Hillside', 'Station'];
const monthOf = (at) => `2025-${String(1 + (at % 12)).padStart(2, '0')}-01`;
const isLate = ({ period }) => period >= '2025-07';
const isNews = ({ kind }) => kind === 'change' || kind === 'difference';

/** `chancesOf` gives a row's chance of complaining about each theme. */
function findingsOf(chancesOf, { rows = 720, seed = 1, settings = {}, place = () => ({}) } = {}) {
  const random = seededRandom(seed);
  const tally = new Tally({ emotions: ['valence'], groupBy: 'branch', trend: 'date', period: 'month', ...settings });
  for (let row = 0; row < rows; row++) {
    const placement = { group: BRANCHES[Math.floor(row / 12) % 3], period: monthOf(row), ...place(row) };
    const themes = Object.entries(chancesOf(placement)).map(([name, chance]) => ({
      name,
      scores: { valence: random() < chance ? -0.6 : 0.6 },
    }));
    const scores = { valence: mean(themes.map((theme) => theme.scores.valence)) };
    tally.add({ row: { row, line: row }, sentences: [], scores, themes }, placement);
  }
  return tally.summary().findings;
}

describe('the findings', () => {
  it("tell one branch's change once, though praise cancels it in the mean", () => {
    const findings = findingsOf((row) =>
      row.group === 'Harbour' && isLate(row) ? { Service: 0.45, Food: 0.11 } : { Service: 0.11, Food: 0.45 },
    );
    const change = { kind: 'change', group: 'Harbour', period: '2025-07-01' };
    expect(findings).toMatchObject([{ ...change }, { ...change }, { kind: 'overall' }]);
    expect(findings.find(({ theme }) => theme === 'Service').text).toMatch(
      /^At Harbour, [45]\d% complain about service from July 2025 on, up from \d+% before\.$/,
    );
    expect(findings.find(({ theme }) => theme === 'Food').text).toContain('down from');
  });

  it("seldom tell one branch's smaller change as everyone's", () => {
    const changes = Array.from({ length: 30 }, (_, seed) =>
      findingsOf((row) => ({ Food: row.group === 'Harbour' && isLate(row) ? 0.2 : 0.4 }), { seed }),
    ).flatMap(([first]) => (first.kind === 'change' ? [first] : []));
    expect(changes.length).toBeGreaterThan(12);
    expect(mean(changes.map(({ group }) => Number(group === 'Harbour')))).toBeGreaterThan(0.8);
  });

  it('tell a change everywhere as one change, and that the groups are alike', () => {
    const findings = findingsOf((row) => ({ Service: isLate(row) ? 0.5 : 0.1 }));
    expect(findings.filter(({ theme }) => theme).filter(isNews)).toMatchObject([{ kind: 'change', theme: 'Service' }]);
    expect(findings[0].group).toBeUndefined();
    expect(findings.map(({ text }) => text)).toContain('No difference beyond chance by branch.');
  });

  it('name the branch that differs, and not the others for differing from it', () => {
    const findings = findingsOf(({ group }) => ({ Service: group === 'Station' ? 0.6 : 0.1 }));
    expect(new Set(findings.filter(isNews).map(({ kind, group }) => `${kind} ${group}`))).toEqual(
      new Set(['difference Station']),
    );
    expect(findings.map(({ text }) => text)).toContain('No difference beyond chance over time: nothing changed.');
  });

  it('find one bad month, and a change that came late', () => {
    const first = (isBad) => findingsOf(({ period }) => ({ Service: isBad(period) ? 0.6 : 0.1 }))[0].text;
    expect(first((period) => period === '2025-04-01')).toMatch(/in April 2025, against \d+% at other times/);
    expect(first((period) => period >= '2025-11')).toContain('from November 2025 on, up');
  });

  it('look at each of two grouping columns by itself', () => {
    const place = (row) => {
      const groups = [BRANCHES[row % 3], row % 2 ? 'web' : 'phone'];
      return { groups, group: groups.join(' / '), period: undefined };
    };
    const [first] = findingsOf(({ groups }) => ({ Waiting: groups[1] === 'web' ? 0.5 : 0.1 }), {
      settings: { groupBy: ['branch', 'channel'], trend: undefined },
      place,
    });
    expect(first).toMatchObject({ by: 'channel', group: 'web', theme: 'Waiting' });
    expect(first.text).toMatch(/^Where channel is web, \d+% complain about waiting, against \d+% for phone\.$/);
  });

  it('make nothing of two people, however much they write', () => {
    const findings = findingsOf(({ group }) => ({ Service: Number(group === 'South') }), {
      rows: 40,
      settings: { trend: undefined },
      place: (row) => ({ group: row % 2 ? 'North' : 'South', respondent: String(row % 2), period: undefined }),
    });
    expect(findings[0]).toMatchObject({ kind: 'none', text: expect.stringContaining('needs 10 people') });
  });

  it('seldom find anything in a monthly trend of 19 random rows a point', () => {
    const draws = Array.from({ length: 100 }, (_, seed) =>
      findingsOf(() => ({ Service: 0.3, Food: 0.1, Noise: 0.04 }), {
        rows: 19 * 12,
        seed,
        settings: { groupBy: undefined },
        place: () => ({ group: undefined }),
      }),
    );
    expect(draws.filter(([{ text }]) => text.includes('nothing changed')).length).toBeGreaterThanOrEqual(93);
  });
});
