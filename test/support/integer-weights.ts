import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onnx } from 'onnx-proto';
import { GRAPH_FILE, WEIGHTS_FILE } from '../../src/models/graph';

/** Every int8 constant of a converted graph, with the operators that take it. */
export function integerWeightsIn(folder) {
  const { graph } = onnx.ModelProto.decode(readFileSync(join(folder, GRAPH_FILE)));
  const external = readFileSync(join(folder, WEIGHTS_FILE));
  return graph.initializer
    .filter(({ dataType, dims }) => dataType === onnx.TensorProto.DataType.INT8 && dims.length > 0)
    .map(({ name, dims, rawData, externalData }) => {
      const { offset, length } = Object.fromEntries(externalData.map(({ key, value }) => [key, Number(value)]));
      const bytes = length ? external.subarray(offset, offset + length) : rawData;
      return {
        dims: dims.map(Number),
        values: new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length),
        operators: graph.node.filter(({ input }) => input.includes(name)).map(({ opType }) => opType),
      };
    });
}

/** The most that rows 2k and 2k + 1 of a column can add up to in either direction, for inputs from 0 to 1. */
export function largestPairSum({ dims: [rows, columns], values }) {
  let largest = 0;
  for (let row = 0; row < rows; row += 2)
    for (let at = row * columns; at < (row + 1) * columns; at++) {
      const [first, second = 0] = [values[at], values[at + columns]];
      largest = Math.max(largest, Math.abs(first), Math.abs(second), Math.abs(first + second));
    }
  return largest;
}
