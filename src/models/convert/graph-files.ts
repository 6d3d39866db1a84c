import { closeSync, openSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { GRAPH_FILE, WEIGHTS_FILE } from '../graph';
import { GraphBuilder } from './graph-builder';

/** ONNX Runtime maps external data into memory, which is cheapest from page boundaries. */
const ALIGNMENT = 4096;

/** Writes a graph into a folder. Weights go to disk as they are added, so that only one layer is ever in memory. */
export function writeGraph(folder: string, build: (graph: GraphBuilder) => void): void {
  const descriptor = openSync(join(folder, WEIGHTS_FILE), 'w');
  let end = 0;
  const graph = new GraphBuilder((bytes) => {
    const offset = Math.ceil(end / ALIGNMENT) * ALIGNMENT;
    for (let done = 0; done < bytes.length;)
      done += writeSync(descriptor, bytes, done, bytes.length - done, offset + done);
    end = offset + bytes.length;
    return { location: WEIGHTS_FILE, offset };
  });
  try {
    build(graph);
  } finally {
    closeSync(descriptor);
  }
  writeFileSync(join(folder, GRAPH_FILE), graph.encode());
}
