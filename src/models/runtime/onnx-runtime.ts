/** Loads ONNX Runtime: its native build, or else WebAssembly if the package has that. */
import { readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isMainThread } from 'node:worker_threads';
import type { InferenceSession } from 'onnxruntime-node';
import { causeOf, UndertoneError } from '../../base/errors';
import { WEIGHTS_FILE } from '../graph';

type Module = Pick<typeof import('onnxruntime-node'), 'InferenceSession' | 'Tensor' | 'env'>;

export interface Runtime extends Pick<Module, 'Tensor'> {
  /** From a graph's path, with its weights beside it, or from its bytes. */
  open(graph: string | Uint8Array, options: InferenceSession.SessionOptions): Promise<InferenceSession>;
}

/** WebAssembly has 4 GB in all, and holds the weights twice while it loads them. */
const MAX_PORTABLE_BYTES = 1e9;

let loading: Promise<Runtime> | undefined;

export function loadRuntime(): Promise<Runtime> {
  return (loading ??= loadNative().then(native, (error: unknown) =>
    import('onnxruntime-web').then(portable, () => Promise.reject(unavailable(error))),
  ));
}

/** It has a telemetry uploader, which it sets up as it loads. Only the main thread can set a variable that it sees. */
async function loadNative(): Promise<Module> {
  if (isMainThread) process.env.ORT_DISABLE_TELEMETRY = '1';
  if (process.env.ORT_DISABLE_TELEMETRY !== '1') throw new Error('ORT_DISABLE_TELEMETRY is not set');
  return import('onnxruntime-node');
}

function native({ InferenceSession: sessions, Tensor }: Module): Runtime {
  return {
    Tensor,
    open: (graph, options) =>
      typeof graph === 'string' ? sessions.create(graph, options) : sessions.create(graph, options),
  };
}

function portable({ InferenceSession: sessions, Tensor, env }: Module): Runtime {
  return {
    Tensor,
    open: (graph, { intraOpNumThreads, ...options }) => {
      // It has one pool of threads, which the first session starts.
      env.wasm.numThreads ??= intraOpNumThreads;
      if (typeof graph !== 'string') return sessions.create(graph, options);
      const path = join(dirname(graph), WEIGHTS_FILE);
      if (statSync(path).size > MAX_PORTABLE_BYTES)
        throw new UndertoneError(
          'it is too large for WebAssembly, which this system has to use. Choose a smaller writer.',
        );
      return sessions.create(readFileSync(graph), {
        ...options,
        externalData: [{ path: WEIGHTS_FILE, data: readFileSync(path) }],
      });
    },
  };
}

function unavailable(error: unknown): UndertoneError {
  const advice =
    process.platform === 'win32'
      ? 'It needs the Microsoft Visual C++ Redistributable.'
      : 'Install the package made for this system, or the universal one.';
  const system = `${process.platform}-${process.arch}`;
  return new UndertoneError(`ONNX Runtime could not be loaded on ${system} (${causeOf(error)}). ${advice}`, {
    cause: error,
  });
}
