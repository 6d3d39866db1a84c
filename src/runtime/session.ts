import { availableParallelism } from 'node:os';
import type { InferenceSession, Tensor } from 'onnxruntime-node';
import { causeOf, UndertoneError } from '../core/errors';

type OnnxRuntime = typeof import('onnxruntime-node');

export interface Input {
  readonly data: Float32Array | Int32Array;
  readonly dims: readonly number[];
}

export interface Output extends Input {
  readonly data: Float32Array;
}

/** Past this, the products of a model so small gain nothing from more threads. */
const MOST_THREADS = 8;
const ERRORS_ONLY = 4;

export function defaultThreads(): number {
  return Math.min(MOST_THREADS, availableParallelism());
}

/** The graph could not be loaded, though ONNX Runtime itself could. */
export class GraphError extends UndertoneError {
  override readonly name = 'GraphError';
}

/** An ONNX Runtime session. A run blocks the process. */
export class Session {
  private constructor(
    private readonly runtime: OnnxRuntime,
    private readonly session: InferenceSession,
  ) {}

  static async open(graph: string | Uint8Array, threads: number): Promise<Session> {
    const runtime = await loadRuntime();
    const options: InferenceSession.SessionOptions = {
      intraOpNumThreads: threads,
      interOpNumThreads: 1,
      logSeverityLevel: ERRORS_ONLY,
      // Every run has its own shapes, so a plan kept for each would only grow.
      enableMemPattern: false,
      // Threads spin between the operators of a run, and sleep as soon as it ends.
      extra: { session: { force_spinning_stop: '1' } },
    };
    try {
      const { InferenceSession: sessions } = runtime;
      const session = await (typeof graph === 'string'
        ? sessions.create(graph, options)
        : sessions.create(graph, options));
      return new Session(runtime, session);
    } catch (error) {
      throw new GraphError(`The converted model could not be loaded: ${causeOf(error)}`, { cause: error });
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

async function loadRuntime(): Promise<OnnxRuntime> {
  // ONNX Runtime has a telemetry uploader, which it sets up as it loads.
  process.env.ORT_DISABLE_TELEMETRY = '1';
  try {
    return await import('onnxruntime-node');
  } catch (error) {
    const advice =
      process.platform === 'win32'
        ? 'It needs the Microsoft Visual C++ Redistributable.'
        : 'It runs on Linux with glibc, Windows, and Macs with Apple silicon; install the package made for this system.';
    const system = `${process.platform}-${process.arch}`;
    throw new UndertoneError(`ONNX Runtime could not be loaded on ${system} (${causeOf(error)}). ${advice}`, {
      cause: error,
    });
  }
}
