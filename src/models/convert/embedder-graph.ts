import { EMBEDDING_WIDTH as WIDTH } from '../embedder';
import { GraphBuilder, TYPES } from './graph-builder';
import { IntegerProducts } from './integer-products';
import { transposed } from './matrix';
import type { Safetensors } from './safetensors';

export const WORD_EMBEDDINGS = 'embeddings.word_embeddings.weight';

/** Of all-MiniLM-L6-v2, which is a BERT. */
const [LAYERS, HEADS, EPSILON] = [6, 12, 1e-12];

/**
 * From the word embeddings of some texts of one length to each text's mean state. The published int8 export takes its
 * scales over a whole batch, which would let the rows of a table affect each other.
 */
export function embedderGraph(file: Safetensors): Uint8Array {
  const graph = new GraphBuilder();
  const integers = new IntegerProducts(graph);
  const tensor = (name: string) => graph.constant(file.floats(name), file.shape(name));
  const normalised = (input: string, name: string) =>
    graph.op('LayerNormalization', [input, tensor(`${name}.LayerNorm.weight`), tensor(`${name}.LayerNorm.bias`)], {
      epsilon: { float: EPSILON },
    });
  const dense = (input: string, name: string) => {
    const [rows = 0, columns = 0] = file.shape(`${name}.weight`);
    const weights = transposed({ rows, columns, values: file.floats(`${name}.weight`) });
    return graph.op('Add', [integers.byToken(input, weights), tensor(`${name}.bias`)]);
  };

  const words = graph.input('words', 'float32', ['texts', 'tokens', WIDTH]);
  const positions = graph.op('Gather', [
    tensor('embeddings.position_embeddings.weight'),
    graph.input('positions', 'int32', ['tokens']),
  ]);
  const firstType = graph.constant(file.floats('embeddings.token_type_embeddings.weight', { start: 0, end: 1 }));
  const shape = graph.op('Shape', [words]);
  const byText = (rows: string) => graph.op('Reshape', [rows, shape]);
  const byHead = (rows: string, perm: readonly number[]) =>
    graph.op('Transpose', [graph.reshape(byText(rows), 0, 0, HEADS, WIDTH / HEADS)], { perm });

  const placed = graph.op('Add', [words, graph.op('Add', [positions, firstType])]);
  let state = normalised(graph.reshape(placed, -1, WIDTH), 'embeddings');
  for (let index = 0; index < LAYERS; index++) {
    const layer = `encoder.layer.${index}`;
    const query = byHead(dense(state, `${layer}.attention.self.query`), [0, 2, 1, 3]);
    const key = byHead(dense(state, `${layer}.attention.self.key`), [0, 2, 3, 1]);
    const value = byHead(dense(state, `${layer}.attention.self.value`), [0, 2, 1, 3]);
    const logits = graph.op('Mul', [graph.op('MatMul', [query, key]), graph.scalar(Math.sqrt(HEADS / WIDTH))]);
    const heads = graph.op('MatMul', [graph.op('Softmax', [logits]), value]);
    const joined = graph.reshape(graph.op('Transpose', [heads], { perm: [0, 2, 1, 3] }), -1, WIDTH);
    const added = (input: string, name: string) =>
      normalised(graph.op('Add', [state, dense(input, `${name}.dense`)]), name);
    state = added(joined, `${layer}.attention.output`);
    state = added(graph.op('com.microsoft.Gelu', [dense(state, `${layer}.intermediate.dense`)]), `${layer}.output`);
  }
  // In float32, the mean's last bit would depend on the size of the batch.
  const precise = graph.op('Cast', [byText(state)], { to: TYPES.float64 });
  const mean = graph.op('ReduceMean', [precise], { axes: [1], keepdims: 0 });
  graph.output('vectors', graph.op('LpNormalization', [graph.op('Cast', [mean], { to: TYPES.float32 })]));
  return graph.encode();
}
