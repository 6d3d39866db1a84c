import { UndertoneError } from '../../base/errors';
import type { UndertoneApi } from '../library/api';
import type { ApiMethods, ParametersOf, ResultOf } from '../rpc/methods';
import type { OnDemandWorker } from './models/on-demand-worker';
import type { ScorerClient } from './models/scorer-client';

/** What other extensions get from `activate`. It never downloads: the user is asked for that by Undertone itself. */
export function apiOf(worker: OnDemandWorker<ApiMethods>, scorer: ScorerClient): UndertoneApi {
  const call = <Name extends keyof ApiMethods>(
    name: Name,
    given: unknown,
    { signal, ...options }: { signal?: AbortSignal } = {},
  ): Promise<ResultOf<ApiMethods[Name]>> =>
    worker.inUse(() => {
      if (scorer.state.kind === 'paused') throw new UndertoneError('Undertone is paused.');
      return worker.running().call(name, { given, options } as ParametersOf<ApiMethods[Name]>, { signal });
    });
  return {
    analyze: (text, options) => call('analyze', text, options),
    score: (texts, options) => call('score', texts, options),
    rewrite: (text, options) => call('rewrite', text, options),
    complete: (opening, options) => call('complete', opening, options),
    provenance: () => call('provenance', undefined),
  };
}
