/** The process that answers other extensions, so that they never hold up the hints. */

import type { WorkerMethods } from '../rpc/methods';
import { dieWithParent, serve, workerSettings } from '../rpc/serve';
import type { UndertoneApi } from './api';
import { createUndertone } from './index';

const library = createUndertone({ ...workerSettings(), offline: true });

dieWithParent();
serve<WorkerMethods['api']>({
  call: ({ name, given, options }, { signal }) =>
    library[name as keyof UndertoneApi](given as never, { ...options, signal } as never),
});
