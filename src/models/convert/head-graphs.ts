import { GraphBuilder } from './graph-builder';
import { transposed } from './matrix';
import { matrixIn } from './rotated-weights';
import type { Safetensors } from './safetensors';

/** Features in; each emotion's logit, and the hidden units that the bands build on, out. */
export function scoreHeadGraph(file: Safetensors): Uint8Array {
  const graph = new GraphBuilder();
  const features = graph.input('features', 'float32', ['rows', 'features']);
  const hidden = activated(graph, dense(graph, file, 'hidden', features));
  graph.output('hidden', hidden);
  graph.output('logits', dense(graph, file, 'output', hidden));
  return graph.encode();
}

/** The scorer's view of a prefix, its last state and its length in; for each emotion, one raw value a level out. */
export function bandsGraph(file: Safetensors): Uint8Array {
  const graph = new GraphBuilder();
  const inputs = ['hidden', 'logits', 'state', 'log_length'].map((name) =>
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
