import { setImmediate } from 'node:timers/promises';
import { InputError, itemAt, lastOf } from '../../base';
import type {
  DecodingSession,
  GeneratorTask,
  Inquiry,
  Inspector,
  Predictor,
  Steering,
  TextGenerator,
} from '../generator';
import { GENERATOR_CONTEXT, type Architecture } from '../graph';
import { GeneratorCache } from './generator-cache';
import { nextTokensOf } from './next-tokens';
import { rowOf, type Input, type Session } from './session';
import { branchOf, maskOf, pathFrom, startNode, type Node } from './token-tree';
import type { Tokenizer } from './tokenizer';

/** A pass blocks the process, so this bounds how long a cancellation waits. */
const MAX_ROWS = 48;
const TOO_LONG = 'The text is too long for the writer.';

type Factors = Readonly<Record<string, Input>>;

interface Asked {
  /** Whether what comes next is wanted. */
  readonly isWanted: (node: Node) => boolean;
  /** The nodes whose heads' outputs are. */
  readonly probed?: ReadonlySet<Node>;
  readonly factors: Factors;
  readonly most?: number;
}

/** What it has read is a tree of tokens, so texts that begin alike share the work. */
export class OnnxGenerator implements TextGenerator, Predictor, Inspector {
  private readonly cache: GeneratorCache;

  constructor(
    readonly vocabulary: Tokenizer,
    private readonly session: Session,
    readonly architecture: Architecture,
    /** The adapter's inputs for each task. */
    private readonly factors: Readonly<Record<GeneratorTask, Factors>>,
  ) {
    this.cache = new GeneratorCache(architecture);
  }

  async begin(
    task: GeneratorTask,
    prompt: readonly number[],
    signal?: AbortSignal,
    most?: number,
  ): Promise<DecodingSession> {
    if (prompt.length > GENERATOR_CONTEXT / 2) throw new InputError(TOO_LONG);
    const read = (nodes: readonly Node[], isWanted: (node: Node) => boolean) =>
      this.read(nodes, { isWanted, factors: this.factors[task], most }, signal);
    this.keepOnly([]);
    const asked = pathFrom(startNode(), prompt);
    const root = lastOf(asked);
    await read(asked, (node) => node === root);
    const sessionAfter = (lead: readonly Node[]): DecodingSession => ({
      read: async (continuations) => {
        const paths = continuations.map((tokens) => pathFrom(lastOf(lead), tokens));
        const wanted = new Set(paths.flat());
        await read([...lead, ...wanted], (node) => wanted.has(node));
        return paths.map((path) => path.map(({ next }) => next ?? new Map<number, number>()));
      },
      keepOnly: (continuations) =>
        this.keepOnly([...lead, ...continuations.flatMap((tokens) => pathFrom(lastOf(lead), tokens))]),
      branch: (tokens, steering) => {
        const shared = [...lead.slice(0, -1), ...pathFrom(lastOf(lead), tokens)];
        const { token } = lastOf(shared.splice(-1));
        return sessionAfter([...shared, branchOf(lastOf(shared), token, { steering })]);
      },
    });
    return sessionAfter(asked);
  }

  inspect(signal?: AbortSignal): ReturnType<Inspector['inspect']> {
    this.keepOnly([]);
    const root = startNode();
    return async (inquiries) => {
      const lengthOf = ({ text, questions }: Inquiry) =>
        text.length + Math.max(...questions.map(({ length }) => length));
      if (inquiries.some((inquiry) => lengthOf(inquiry) >= GENERATOR_CONTEXT)) throw new InputError(TOO_LONG);
      const trees = inquiries.map(({ text, questions, hidden: { start, end } = { start: 0, end: 0 } }) => {
        const path = pathFrom(root, text);
        const opening = branchOf(lastOf(path), itemAt(itemAt(questions, 0), 0), {
          hidden: { start: start + 1, end: end + 1 },
        });
        return { path, branches: questions.map((tokens) => pathFrom(opening, tokens.slice(1))) };
      });
      const ends = trees.map(({ branches }) => branches.map(lastOf));
      await this.read(
        trees.flatMap(({ path, branches }) => [...path, ...branches.flat()]),
        { isWanted: () => false, probed: new Set(ends.flat()), factors: this.factors.continue },
        signal,
      );
      this.keepOnly(lastOf(trees).path);
      return ends.map((own) => own.map(({ heads }) => heads ?? new Float32Array()));
    };
  }

  predict(most: number, signal?: AbortSignal): ReturnType<Predictor['predict']> {
    this.keepOnly([]);
    const root = startNode();
    return async (texts) => {
      if (texts.some(({ length }) => length > GENERATOR_CONTEXT / 2)) throw new InputError(TOO_LONG);
      const paths = texts.map((tokens) => pathFrom(root, tokens));
      const ends = new Set(paths.map(lastOf));
      // One that was read only on the way to another has to be read again.
      for (const end of ends) if (!end.next) end.slot = undefined;
      await this.read(
        paths.flat(),
        { isWanted: (node) => ends.has(node), factors: this.factors.continue, most },
        signal,
      );
      return paths.map((path) => lastOf(path).next ?? new Map<number, number>());
    };
  }

  close(): Promise<void> {
    return this.session.close();
  }

  private keepOnly(nodes: readonly Node[]): void {
    const kept = new Set(nodes);
    for (const { children } of kept) {
      for (const [token, child] of children) if (!kept.has(child)) children.delete(token);
    }
    this.cache.keepOnly(nodes.flatMap(({ slot }) => slot ?? []));
  }

  /** Those that are unread, in passes of even size. A node comes after its parent. */
  private async read(nodes: readonly Node[], asked: Asked, signal?: AbortSignal): Promise<void> {
    const unread = [...new Set(nodes)].filter(({ slot }) => slot === undefined);
    const size = Math.ceil(unread.length / Math.ceil(unread.length / MAX_ROWS));
    for (let start = 0; start < unread.length; start += size) {
      await setImmediate();
      signal?.throwIfAborted();
      await this.run(unread.slice(start, start + size), asked);
    }
  }

  private async run(rows: readonly Node[], { isWanted, probed: asked, factors, most }: Asked): Promise<void> {
    const slots = this.cache.length;
    const [wanted, probed] = [rows.filter(isWanted), rows.filter((node) => asked?.has(node))];
    const placesOf = (some: Node[]) => ({
      data: Int32Array.from(some, (node) => rows.indexOf(node)),
      dims: [some.length],
    });
    const { logits, heads, present } = await this.session.run(
      {
        ...factors,
        ...this.cache.inputs(),
        ids: { data: Int32Array.from(rows, ({ token }) => token), dims: [rows.length] },
        positions: { data: Int32Array.from(rows, ({ position }) => position), dims: [1, rows.length] },
        mask: { data: maskOf(rows, slots), dims: [rows.length, 1, slots + rows.length] },
        steering: this.steeringOf(rows.map(({ steering }) => steering)),
        wanted: placesOf(wanted),
        probed: placesOf(probed),
      },
      ['present', ...(wanted.length > 0 ? ['logits' as const] : []), ...(probed.length > 0 ? ['heads' as const] : [])],
    );
    const given = this.cache.add(present.data);
    rows.forEach((node, row) => (node.slot = given[row]));
    wanted.forEach((node, row) => (node.next = nextTokensOf(rowOf(logits, row), most)));
    probed.forEach((node, row) => (node.heads = rowOf(heads, row)));
  }

  /** One row serves all when they are steered alike. */
  private steeringOf(all: readonly (Steering | undefined)[]): Input {
    const { layers, width } = this.architecture;
    const rows = new Set(all).size === 1 ? all.slice(0, 1) : all;
    const data = new Float32Array(rows.length * layers * width);
    rows.forEach((steering = new Float32Array(), row) => data.set(steering, row * layers * width));
    return { data, dims: [rows.length, layers, width] };
  }
}
