import { LRUCache } from 'lru-cache';
import { highest, itemAt, type Span } from '../../../base';
import {
  CONTEXT_SENTENCES,
  keyOf,
  rounded,
  scoresOf,
  type Emotion,
  type Passage,
  type Scorer,
  type Scores,
} from '../../../emotion';
import type { Embedder } from '../../../models/embedder';
import type { SummedRow } from '../types';
import { clausesOf, textOfClause } from './clauses';
import { findThemes } from './find-themes';
import { Matcher, type Match } from './matcher';
import { TopicSpace } from './topic-space';
import { MIN_VALENCE, type Codebook, type RowTheme } from './types';

/** Clauses that follow each other in a sentence, and have the same themes. */
interface Remark extends Passage {
  readonly match: Match;
  readonly sentenceScores: Scores;
  readonly isWholeSentence: boolean;
}

/** In characters. A clause that is shorter may make sense only with its sentence: "but cold", "and the decor". */
const MAX_FRAGMENT_LENGTH = 30;

type Row = Pick<SummedRow, 'sentences'>;

/** Gives scored rows their themes, by a codebook that can be changed. */
export class ThemeCoder {
  private matcher?: { readonly codebook: Codebook; readonly own: Matcher };
  private readonly known: LRUCache<string, Scores>;

  private constructor(
    private readonly space: TopicSpace,
    private readonly emotions: readonly Emotion[],
    remembered: number,
  ) {
    this.known = new LRUCache({ max: remembered });
  }

  /** `emotions` are the rows' own, valence among them. No model is asked again about the last `remembered` clauses. */
  static async of(
    embedder: Embedder,
    emotions: readonly Emotion[],
    remembered: number,
    signal?: AbortSignal,
  ): Promise<ThemeCoder> {
    return new ThemeCoder(await TopicSpace.of(embedder, remembered, signal), emotions, remembered);
  }

  /**
   * A row's scores for a theme are those of its strongest remark on it, since a mean would let an aside dilute a complaint.
   * A remark counts for more the better it fits, and the fewer themes it has.
   */
  async code<Own extends Row>(
    rows: readonly Own[],
    codebook: Codebook,
    scorer: Scorer,
    signal?: AbortSignal,
  ): Promise<(Own & { themes: RowTheme[] })[]> {
    const remarks = await this.remarksIn(rows, codebook, signal);
    const scoresFor = await this.score(remarks.flat(), scorer, signal);
    return rows.map((row, at) => {
      const scored = itemAt(remarks, at).map((remark) => ({ ...remark, scores: scoresFor(remark) }));
      const names = new Set(scored.flatMap(({ match }) => [...match.keys()]));
      const themes = [...names].flatMap((name) =>
        highest(
          scored.filter(({ match }) => match.has(name)),
          1,
          ({ scores, match }) => (Math.abs(scores.valence ?? 0) * (match.get(name) ?? 0)) / match.size,
        ).map(({ scores, text, match }) => ({ name, scores, text, fit: rounded(match.get(name) ?? 0) })),
      );
      return { ...row, themes };
    });
  }

  /** A codebook for the clauses of some answers. */
  find(clauses: readonly string[], signal?: AbortSignal): Promise<Codebook> {
    return findThemes(this.space, clauses, signal);
  }

  private async match(clauses: readonly string[], codebook: Codebook, signal?: AbortSignal): Promise<Match[]> {
    if (this.matcher?.codebook !== codebook)
      this.matcher = { codebook, own: await Matcher.of(this.space, codebook, signal) };
    return this.matcher.own.match(clauses, signal);
  }

  private async remarksIn(rows: readonly Row[], codebook: Codebook, signal?: AbortSignal): Promise<Remark[][]> {
    const split = rows.map(({ sentences }) =>
      sentences.map((sentence) => ({ ...sentence, spans: clausesOf(sentence.text) })),
    );
    const clauses = split.flat().flatMap(({ text, spans }) => spans.map((span) => textOfClause(text, span)));
    const matches = await this.match(clauses, codebook, signal);
    let next = 0;
    return split.map((sentences) =>
      sentences.flatMap(({ text, spans, reading }, at) => {
        const context = sentences.slice(Math.max(0, at - CONTEXT_SENTENCES), at).map((earlier) => earlier.text);
        const runs = joinAlike(spans.map((span) => ({ ...span, match: itemAt(matches, next++) })));
        const shared = { context, sentenceScores: scoresOf(reading), isWholeSentence: runs.length === 1 };
        return runs.flatMap((run) =>
          run.match.size > 0 ? { ...shared, text: textOfClause(text, run), match: run.match } : [],
        );
      }),
    );
  }

  private async score(
    remarks: readonly Remark[],
    scorer: Scorer,
    signal?: AbortSignal,
  ): Promise<(remark: Remark) => Scores> {
    const known = new Map(
      remarks.map((remark) => [remark, remark.isWholeSentence ? remark.sentenceScores : this.known.get(keyOf(remark))]),
    );
    const unread = remarks.filter((remark) => !known.get(remark));
    const passages = unread.map(({ context, text }) => ({ context, text }));
    const readings = unread.length > 0 ? await scorer.read(passages, { emotions: this.emotions, signal }) : [];
    unread.forEach((remark, at) => {
      known.set(remark, scoresOf(itemAt(readings, at)));
      this.known.set(keyOf(remark), known.get(remark));
    });
    return (remark) => {
      const scores = known.get(remark) ?? {};
      const saysNothing = remark.text.length < MAX_FRAGMENT_LENGTH && Math.abs(scores.valence ?? 0) < MIN_VALENCE;
      return saysNothing ? remark.sentenceScores : scores;
    };
  }
}

function joinAlike(clauses: readonly (Span & { match: Match })[]): (Span & { match: Match })[] {
  const runs: (Span & { match: Match })[] = [];
  for (const clause of clauses) {
    const last = runs.at(-1);
    const { start, end, match } = clause;
    const isAlike = last?.match.size === match.size && [...match.keys()].every((name) => last.match.has(name));
    if (last && (isAlike || (match.size === 0 && end - start < MAX_FRAGMENT_LENGTH)))
      runs[runs.length - 1] = { ...last, end };
    else runs.push(clause);
  }
  return runs;
}
