import { closeSync, openSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import type { Job } from '../../base';
import { EMBEDDINGS_FILE, GRAPH_FILE, WEIGHTS_FILE, type Architecture, type Precision } from '../graph';
import type { Role } from '../sizes';
import { embeddingTable } from './embedding-table';
import { buildGenerator } from './generator-graph';
import { GraphBuilder } from './graph-builder';
import { RotatedWeights } from './rotated-weights';
import { Safetensors } from './safetensors';
import { buildScorer } from './scorer-graph';

export interface Conversion {
  readonly role: Role;
  readonly backboneFolder: string;
  /** Its `layers` is where the graph exits. */
  readonly architecture: Architecture;
  readonly adapterPath?: string;
  readonly precision: Precision;
}

/** Writes the ONNX graph of a backbone into `folder`. It blocks, for seconds or minutes. */
export function convert(conversion: Conversion, folder: string, job: Job = {}): void {
  const { role, architecture, adapterPath, precision } = conversion;
  let done = 0;
  const onLayer = () => {
    job.signal?.throwIfAborted();
    job.onProgress?.({
      activity: `Preparing the ${role === 'scorer' ? role : 'writer'}`,
      done: ++done,
      total: architecture.layers,
      unit: 'steps',
    });
  };
  Safetensors.with(join(conversion.backboneFolder, 'model.safetensors'), (backbone) => {
    const build = (adapter?: Safetensors) => {
      const weights = new RotatedWeights(architecture, backbone, adapter);
      writeGraph(folder, (graph) => {
        (role === 'scorer' ? buildScorer : buildGenerator)(graph, weights, precision, onLayer);
      });
      if (role === 'scorer') writeFileSync(join(folder, EMBEDDINGS_FILE), embeddingTable(weights, precision));
    };
    if (adapterPath === undefined) build();
    else Safetensors.with(adapterPath, build);
  });
}

/** ONNX Runtime maps external data into memory, which is cheapest from page boundaries. */
const ALIGNMENT = 4096;

/** Writes a graph into a folder. Weights go to disk as they are added, so that only one layer is ever in memory. */
function writeGraph(folder: string, build: (graph: GraphBuilder) => void): void {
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
