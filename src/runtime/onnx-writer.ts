import { setImmediate } from 'node:timers/promises';
import { InputError } from '../core/errors';
import { START_TOKEN, WRITER_CONTEXT, type Architecture } from '../core/graph';
import type { Draft, NextTokens, Predictor, Writer, WriterTask } from '../core/language-models';
import { lastOf } from '../core/lists';
import { nextTokensOf } from './next-tokens';
import type { Input, Session } from './session';
import type { Tokenizer } from './tokenizer';
import { WriterCache } from './writer-cache';

/** A pass blocks the process, so this bounds how long a cancellation waits. */
const MOST_ROWS = 48;
const HIDDEN = -1e9;
const TOO_LONG = 'The text is too long for the writer.';

type Factors = Readonly<Record<string, Input>>;

/** A token of a text, and through `parent` all those before it. */
interface Node {
  readonly token: number;
  readonly position: number;
  readonly parent?: Node;
  readonly children: Map<number, Node>;
  /** Both are set by the pass that reads it. */
  slot?: number;
  next?: NextTokens;
}

interface Asked {
  /** Whether what comes next is wanted. */
  readonly isWanted: (node: Node) => boolean;
  readonly factors: Factors;
  readonly most?: number;
}

/** What it has read is a tree of tokens, so texts that begin alike share the work. */
export class OnnxWriter implements Writer, Predictor {
  private readonly cache: WriterCache;

  constructor(
    readonly vocabulary: Tokenizer,
    private readonly session: Session,
    architecture: Architecture,
    /** The adapter's inputs for each task. */
    private readonly factors: Readonly<Record<WriterTask, Factors>>,
  ) {
    this.cache = new WriterCache(architecture);
  }

  async begin(task: WriterTask, prompt: readonly number[], signal?: AbortSignal): Promise<Draft> {
    if (prompt.length > WRITER_CONTEXT / 2) throw new InputError(TOO_LONG);
    const read = (nodes: readonly Node[], isWanted: (node: Node) => boolean) =>
      this.read(nodes, { isWanted, factors: this.factors[task] }, signal);
    this.keepOnly([]);
    const asked = pathFrom(startNode(), prompt);
    const root = lastOf(asked);
    await read(asked, (node) => node === root);
    return {
      read: async (continuations) => {
        const paths = continuations.map((tokens) => pathFrom(root, tokens));
        await read(paths.flat(), () => true);
        return paths.map((path) => path.map(({ next }) => next ?? new Map<number, number>()));
      },
      keepOnly: (continuations) => {
        this.keepOnly([...asked, ...continuations.flatMap((tokens) => pathFrom(root, tokens))]);
      },
    };
  }

  predict(most: number, signal?: AbortSignal): ReturnType<Predictor['predict']> {
    this.keepOnly([]);
    const root = startNode();
    return async (texts) => {
      if (texts.some(({ length }) => length > WRITER_CONTEXT / 2)) throw new InputError(TOO_LONG);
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
    const size = Math.ceil(unread.length / Math.ceil(unread.length / MOST_ROWS));
    for (let start = 0; start < unread.length; start += size) {
      await setImmediate();
      signal?.throwIfAborted();
      await this.run(unread.slice(start, start + size), asked);
    }
  }

  private async run(rows: readonly Node[], { isWanted, factors, most }: Asked): Promise<void> {
    const slots = this.cache.length;
    const keys = slots + rows.length;
    const mask = new Float32Array(rows.length * keys).fill(HIDDEN);
    rows.forEach((own, row) => {
      for (let node: Node | undefined = own; node; node = node.parent)
        mask[row * keys + (node.slot ?? slots + rows.indexOf(node))] = 0;
    });
    const wanted = rows.filter(isWanted);
    const { logits, present } = await this.session.run(
      {
        ...factors,
        ...this.cache.inputs(),
        ids: { data: Int32Array.from(rows, ({ token }) => token), dims: [rows.length] },
        positions: { data: Int32Array.from(rows, ({ position }) => position), dims: [1, rows.length] },
        mask: { data: mask, dims: [rows.length, 1, keys] },
        wanted: { data: Int32Array.from(wanted, (node) => rows.indexOf(node)), dims: [wanted.length] },
      },
      wanted.length > 0 ? ['logits', 'present'] : ['present'],
    );
    const given = this.cache.add(present.data);
    rows.forEach((node, row) => (node.slot = given[row]));
    wanted.forEach((node, row) => {
      const size = logits.data.length / wanted.length;
      node.next = nextTokensOf(logits.data.subarray(row * size, (row + 1) * size), most);
    });
  }
}

function startNode(): Node {
  return { token: START_TOKEN, position: 0, children: new Map() };
}

/** `first`, and the node of each token after it, which is made if it is new. */
function pathFrom(first: Node, tokens: readonly number[]): Node[] {
  let parent = first;
  const rest = tokens.map((token) => {
    const node = parent.children.get(token) ?? { token, position: parent.position + 1, parent, children: new Map() };
    parent.children.set(token, node);
    return (parent = node);
  });
  return [first, ...rest];
}
