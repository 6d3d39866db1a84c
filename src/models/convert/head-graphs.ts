import { GraphBuilder } from './graph-builder';
import { transposed } from './matrix';
import { matrixIn } from './rotated-weights';
import type { Safetensors } from './safetensors';

/**
 * Features and the carry in; each emotion's logit and the sentence's note out. The bands also build on the hidden units,
 * and on what was taken of the carry.
 */
export function scoreHeadGraph(file: Safetensors): Uint8Array {
  const graph = new GraphBuilder();
  const features = graph.input('features', 'float32', ['rows', 'features']);
  const hidden = activated(graph, dense(graph, file, 'hidden', features));
  const carry = graph.input('carry', 'float32', ['rows', 'carry']);
  const gate = graph.op('Sigmoid', [dense(graph, file, 'gate', graph.op('Concat', [hidden, carry], { axis: 1 }))]);
  const taken = graph.op('Mul', [gate, dense(graph, file, 'mood', carry)]);
  graph.output('hidden', hidden);
  graph.output('note', dense(graph, file, 'note', hidden));
  graph.output('taken', taken);
  graph.output('logits', graph.op('Add', [dense(graph, file, 'output', hidden), dense(graph, file, 'shift', taken)]));
  return graph.encode();
}

/** The scorer's view of a prefix, its last state and its length in; for each emotion, one raw value a level out. */
export function bandsGraph(file: Safetensors): Uint8Array {
  const graph = new GraphBuilder();
  const inputs = ['hidden', 'logits', 'taken', 'state', 'log_length'].map((name) =>
    graph.input(name, 'float32', ['rows', name]),
  );
  const first = activated(graph, dense(graph, file, 'first', graph.op('Concat', inputs, { axis: 1 })));
  const second = activated(graph, dense(graph, file, 'second', first));
  graph.output('raw', dense(graph, file, 'output', graph.op('Add', [first, second])));
  return graph.encode();
}

function dense(graph: GraphBuilder, file: Safetensors, name: string, input: string): string {
  const weight = graph.matrix(transposed(matrixIn(file, `${name}.weight`)));
  return graph.op('Gemm', [input, weight, graph.constant(file.floats(`${name}.bias`))]);
}

function activated(graph: GraphBuilder, input: string): string {
  return graph.op('com.microsoft.QuickGelu', [input], { alpha: { float: 1 } });
}
