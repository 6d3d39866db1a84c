import { InputError } from '../../base';
import { propose } from '../../features/rewrite/service';
import { DECLINED, type Proposal, type ProposalRequest } from '../../features/rewrite/types';
import { KEY_VARIABLE, serverAddress, ServerModel } from '../../models/chat/server';
import { SCORER_SIZE } from '../../models/sizes';
import { fetchThroughProxy } from '../../models/store/proxy';
import type { CliModels } from './models';
import type { WritingOptions } from './options';
import { printable, say, showOnTerminal } from './terminal';

export interface VersionSource {
  /** A size, or a server's model. */
  readonly name: string;
  propose(request: Omit<ProposalRequest, 'writer'>): Promise<Proposal>;
}

/** The server that the flags name, or else a local writer, which it loads. */
export async function openSource(
  models: CliModels,
  options: WritingOptions,
  kind: ProposalRequest['kind'],
): Promise<VersionSource> {
  const languageModel = serverModelOf(options);
  const writer = languageModel ? undefined : (options.writer ?? (await models.engine.store.largestInstalled()));
  if (kind === 'rewrite' && writer === SCORER_SIZE && !options.writer)
    say('The small writer seldom rewrites well. Give --writer large, a download of 3.4 GB, or --server and --model.');
  if (writer) await models.loadGenerator(writer);
  await models.loadScorer();
  return {
    name: writer ?? languageModel?.name ?? '',
    async propose(request) {
      const proposal = await propose(models, { ...request, writer }, { onProgress: showOnTerminal, languageModel });
      if (proposal.declined) {
        say(`undertone: ${DECLINED}`);
        process.exitCode = 1;
      }
      return proposal;
    },
  };
}

function serverModelOf({ server, model, offline }: WritingOptions): ServerModel | undefined {
  if (server === undefined && model === undefined) return undefined;
  if (!server || !model) throw new InputError('Give --server and --model together.');
  const chosen = new ServerModel(serverAddress(server), model, process.env[KEY_VARIABLE]?.trim(), fetchThroughProxy);
  if (chosen.recipient === undefined) return chosen;
  if (offline) throw new InputError(`--offline forbids sending text to ${chosen.recipient}.`);
  say(`Each sentence to rewrite goes to ${printable(chosen.recipient)}, with the text just before and after it.`);
  return chosen;
}
