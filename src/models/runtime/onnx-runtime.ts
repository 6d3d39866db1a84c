/** Loads ONNX Runtime: its native build, or else WebAssembly. */
import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isMainThread } from 'node:worker_threads';
import type { InferenceSession } from 'onnxruntime-node';
import { causeOf, UndertoneError } from '../../base';
import { WEIGHTS_FILE } from '../graph';
import type { RuntimeStatus } from '../sizes';

type Module = Pick<typeof import('onnxruntime-node'), 'InferenceSession' | 'Tensor' | 'env'>;

export interface Runtime extends Pick<Module, 'Tensor'>, RuntimeStatus {
  /** From a graph's path, with its weights beside it, or from its bytes. */
  open(graph: string | Uint8Array, options: InferenceSession.SessionOptions): Promise<InferenceSession>;
}

let loading: Promise<Runtime> | undefined;

export function loadRuntime(): Promise<Runtime> {
  return (loading ??= loadNative().then(native, (error: unknown) =>
    import('onnxruntime-web').then(
      (module) => portable(module, error),
      () => Promise.reject(unavailable(error)),
    ),
  ));
}

/** It has a telemetry uploader, which it sets up as it loads. Only the main thread can set a variable that it sees. */
async function loadNative(): Promise<Module> {
  if (isMainThread) process.env.ORT_DISABLE_TELEMETRY = '1';
  if (process.env.ORT_DISABLE_TELEMETRY !== '1') throw new Error('ORT_DISABLE_TELEMETRY is not set');
  checkLengths(join(__dirname, 'node_modules', 'onnxruntime-node'));
  return import('onnxruntime-node');
}

/** Loading a library that was cut short kills the process, which could then not fall back. The build records each length. */
function checkLengths(folder: string): void {
  const manifest = join(folder, 'package.json');
  if (!existsSync(manifest)) return;
  const { lengths = {} } = JSON.parse(readFileSync(manifest, 'utf8')) as { lengths?: Record<string, number> };
  for (const [path, length] of Object.entries(lengths))
    if (path.includes(`/${process.platform}/${process.arch}/`) && statSync(join(folder, path)).size < length)
      throw new Error(`${basename(path)} is cut short`);
}

function native({ InferenceSession: sessions, Tensor }: Module): Runtime {
  return {
    Tensor,
    isNative: true,
    open: (graph, options) =>
      typeof graph === 'string' ? sessions.create(graph, options) : sessions.create(graph, options),
  };
}

function portable({ InferenceSession: sessions, Tensor, env }: Module, failure: unknown): Runtime {
  // The universal package leaves the native build out on purpose.
  const isLeftOut = /Cannot find (?:package|module) 'onnxruntime-node'/.test(causeOf(failure));
  return {
    Tensor,
    isNative: false,
    warning: isLeftOut
      ? undefined
      : `The models run in WebAssembly, which is slower and cannot hold the large one. ${unavailable(failure).message}`,
    open: (graph, { intraOpNumThreads, ...options }) => {
      // It has one pool of threads, which the first session starts.
      env.wasm.numThreads ??= intraOpNumThreads;
      if (typeof graph !== 'string') return sessions.create(graph, options);
      const path = join(dirname(graph), WEIGHTS_FILE);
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
      : 'Install the package that was made for this system.';
  const system = `${process.platform}-${process.arch}`;
  return new UndertoneError(`ONNX Runtime could not be loaded on ${system} (${causeOf(error)}). ${advice}`, {
    cause: error,
  });
}
