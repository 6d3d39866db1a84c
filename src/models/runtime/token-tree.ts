import type { Span } from '../../base';
import type { NextTokens, Steering } from '../generator';
import { START_TOKEN } from '../graph';

/** A token of a text, and through `parent` all those before it. */
export interface Node {
  readonly token: number;
  readonly position: number;
  readonly parent?: Node;
  readonly children: Map<number, Node>;
  /** Those after it inherit both. It does not attend to the positions in `hidden`. */
  readonly steering?: Steering;
  readonly hidden?: Span;
  /** These are set by the pass that reads it. */
  slot?: number;
  next?: NextTokens;
  heads?: Float32Array;
}

export type Manner = Pick<Node, 'steering' | 'hidden'>;

const HIDDEN = -1e9;

export function startNode(): Node {
  return { token: START_TOKEN, position: 0, children: new Map() };
}

/** A token after `parent` that no other text shares. */
export function branchOf(parent: Node, token: number, { steering, hidden }: Manner = parent): Node {
  return { token, position: parent.position + 1, parent, children: new Map(), steering, hidden };
}

/** `first`, and the node of each token after it, which is made if it is new. */
export function pathFrom(first: Node, tokens: readonly number[]): Node[] {
  let parent = first;
  const rest = tokens.map((token) => {
    const node = parent.children.get(token) ?? branchOf(parent, token);
    parent.children.set(token, node);
    return (parent = node);
  });
  return [first, ...rest];
}

/** For each row of a pass, over the cache's slots and then the rows: 0 where it may attend. */
export function maskOf(rows: readonly Node[], slots: number): Float32Array {
  const keys = slots + rows.length;
  const mask = new Float32Array(rows.length * keys).fill(HIDDEN);
  rows.forEach((own, row) => {
    const { start = 0, end = 0 } = own.hidden ?? {};
    for (let node: Node | undefined = own; node; node = node.parent) {
      if (node.position < start || node.position >= end)
        mask[row * keys + (node.slot ?? slots + rows.indexOf(node))] = 0;
    }
  });
  return mask;
}
