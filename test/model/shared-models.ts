import { vi } from 'vitest';
import { Engine } from '../../src/models/engine';
import { ModelProvider } from '../../src/models/provider';
import { callCli } from '../support/call-cli';
import { testEngine } from '../support/models';

/** The real small model, loaded once for all the files that a worker runs. Never close it. */
export const sharedModels = new ModelProvider(testEngine());

export const sharedScorer = () => sharedModels.loadScorer();
export const sharedGenerator = () => sharedModels.withGenerator('small', 'cursor', {}, (generator) => generator);

const { openScorer, openGenerator } = Engine.prototype;

/** During `work` every engine is given the shared models. A scorer with learned emotions or no context is loaded. */
export async function withSharedModels(work) {
  const spies = [
    vi.spyOn(Engine.prototype, 'openScorer').mockImplementation(function (...given) {
      const mayShare =
        this !== sharedModels.engine &&
        this.catalog.learned.length + this.catalog.outdated.length === 0 &&
        this.context === 'auto';
      return mayShare ? sharedScorer() : openScorer.apply(this, given);
    }),
    vi.spyOn(Engine.prototype, 'openGenerator').mockImplementation(function (size, job) {
      const mayShare = this !== sharedModels.engine && size === 'small';
      return mayShare ? sharedGenerator() : openGenerator.call(this, size, job);
    }),
  ];
  try {
    return await work();
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

/** The command line, in this process and on the shared models. */
export const undertone = (args, options = {}) => withSharedModels(() => callCli(args, options));
