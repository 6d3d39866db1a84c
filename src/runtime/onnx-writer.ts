import { setImmediate } from 'node:timers/promises';
import { InputError } from '../core/errors';
import { START_TOKEN, WRITER_CONTEXT, type Architecture } from '../core/graph';
import type { Branch, Draft, Writer } from '../core/language-models';
import type { Session } from './session';
import type { Tokenizer } from './tokenizer';
import { WriterCache } from './writer-cache';

/** A pass blocks the process, so this bounds how long a cancellation waits. */
const MOST_ROWS = 48;
const HIDDEN = -1e9;

/** A token of a text, and through `parent` all those before it. */
interface Node {
  readonly token: number;
  readonly position: number;
  readonly parent?: Node;
  /** Both are set by the pass that reads it. */
  slot?: number;
  logits?: Float32Array;
}

interface CachedBranch extends Branch {
  readonly node: Node;
}

export class OnnxWriter implements Writer {
  private readonly cache: WriterCache;
  private preamble?: { key: string; node?: Node };

  constructor(
    readonly vocabulary: Tokenizer,
    private readonly session: Session,
    architecture: Architecture,
  ) {
    this.cache = new WriterCache(architecture);
  }

  async begin(
    preamble: readonly number[],
    prompt: readonly number[],
    signal?: AbortSignal,
  ): Promise<Draft<CachedBranch>> {
    if (preamble.length + prompt.length > WRITER_CONTEXT / 2)
      throw new InputError('The text is too long for the writer.');
    const key = preamble.join();
    if (this.preamble?.key !== key) {
      this.preamble = undefined;
      this.keepOnly([]);
      const nodes = chain(undefined, [START_TOKEN, ...preamble]);
      await this.read(nodes, () => false, signal);
      this.preamble = { key, node: nodes.at(-1) };
    }
    this.keepOnly([this.preamble.node]);
    const nodes = chain(this.preamble.node, prompt);
    const last = nodes.at(-1);
    if (!last) throw new RangeError('The writer was given an empty prompt.');
    await this.read(nodes, (node) => node === last, signal);
    return {
      root: branchAt(last),
      extend: async (steps) => {
        const chains = steps.map(({ branch, tokens }) => chain(branch.node, tokens));
        await this.read(chains.flat(), () => true, signal);
        return chains.map((each) => each.map(branchAt));
      },
      keepOnly: (branches) => {
        this.keepOnly([last, ...branches.map(({ node }) => node)]);
      },
    };
  }

  close(): Promise<void> {
    return this.session.close();
  }

  private keepOnly(nodes: readonly (Node | undefined)[]): void {
    const slots = new Set<number>();
    for (const end of nodes) {
      for (let node = end; node?.slot !== undefined && !slots.has(node.slot); node = node.parent) slots.add(node.slot);
    }
    this.cache.keepOnly(slots);
  }

  /** In passes of even size. A node comes after its parent. */
  private async read(nodes: readonly Node[], isWanted: (node: Node) => boolean, signal?: AbortSignal): Promise<void> {
    const size = Math.ceil(nodes.length / Math.ceil(nodes.length / MOST_ROWS));
    for (let start = 0; start < nodes.length; start += size) {
      await setImmediate();
      signal?.throwIfAborted();
      await this.run(nodes.slice(start, start + size), isWanted);
    }
  }

  private async run(rows: readonly Node[], isWanted: (node: Node) => boolean): Promise<void> {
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
      node.logits = logits.data.subarray(row * size, (row + 1) * size);
    });
  }
}

function chain(first: Node | undefined, tokens: readonly number[]): Node[] {
  let parent = first;
  return tokens.map((token) => (parent = { token, position: (parent?.position ?? -1) + 1, parent }));
}

/** The branch takes the logits over, so that they go when it does and not with the last of its descendants. */
function branchAt(node: Node): CachedBranch {
  const { logits = new Float32Array() } = node;
  node.logits = undefined;
  return { node, logits };
}
