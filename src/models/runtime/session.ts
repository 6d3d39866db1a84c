import { availableParallelism } from 'node:os';
import type { InferenceSession, Tensor } from 'onnxruntime-node';
import { causeOf, UndertoneError } from '../../base';
import { loadRuntime, type Runtime } from './onnx-runtime';

export interface Input {
  readonly data: Float32Array | Int32Array;
  readonly dims: readonly number[];
}

interface Output extends Input {
  readonly data: Float32Array;
}

export function rowOf({ data, dims: [, size = 0] }: Output, row: number): Float32Array {
  return data.subarray(row * size, (row + 1) * size);
}

/** Past this, the products of a model so small gain nothing from more threads. */
const MAX_THREADS = 8;
const FATAL_ONLY = 4;

export function defaultThreads(): number {
  return Math.min(MAX_THREADS, availableParallelism());
}

/** An ONNX Runtime session. A run blocks the process. */
export class Session {
  private constructor(
    private readonly runtime: Runtime,
    private readonly session: InferenceSession,
  ) {}

  /**
   * `isFused` skips the search for operators to fuse, which is a third of the scorer's loading. `isLarge` does without
   * the arena, which grows by doubling: Electron ends a process that asks for a gigabyte at once.
   */
  static async open(
    graph: string | Uint8Array,
    threads: number,
    { isFused = false, isLarge = false } = {},
  ): Promise<Session> {
    const runtime = await loadRuntime();
    const options: InferenceSession.SessionOptions = {
      intraOpNumThreads: threads,
      interOpNumThreads: 1,
      graphOptimizationLevel: isFused ? 'disabled' : 'all',
      enableCpuMemArena: !isLarge,
      logSeverityLevel: FATAL_ONLY,
      // Every run has its own shapes, so a plan kept for each would only grow.
      enableMemPattern: false,
      // Threads spin between the operators of a run, and sleep as soon as it ends.
      extra: { session: { force_spinning_stop: '1' } },
    };
    try {
      return new Session(runtime, await runtime.open(graph, options));
    } catch (error) {
      throw new UndertoneError(`The converted model could not be loaded: ${causeOf(error)}`, { cause: error });
    }
  }

  async run<Name extends string>(inputs: Record<string, Input>, names: readonly Name[]): Promise<Record<Name, Output>> {
    const { Tensor: tensors } = this.runtime;
    const feeds = Object.entries(inputs).map(([name, { data, dims }]): [string, Tensor] => [
      name,
      data instanceof Int32Array ? new tensors('int32', data, dims) : new tensors('float32', data, dims),
    ]);
    const outputs: unknown = await this.session.run(Object.fromEntries(feeds), names);
    return outputs as Record<Name, Output>;
  }

  async close(): Promise<void> {
    await this.session.release();
  }
}
