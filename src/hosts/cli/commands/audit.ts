import type { Command } from 'commander';
import { PERSONA_GROUPS, personasOf } from '../../../features/hierarchy/personas';
import { runAudit, scenariosIn, shippedScenarios } from '../../../features/hierarchy/service';
import { giveFindings, type FindingsOptions } from '../findings-output';
import { CliModels, WITH_PROGRESS } from '../models';
import {
  encodingOption,
  forceOption,
  formatOption,
  offlineOption,
  repeated,
  reportOption,
  sheetOption,
  writerOption,
} from '../options';
import { checkOutputs } from '../overwriting';
import { readTable } from '../table-input';

interface Options extends FindingsOptions {
  readonly column: string;
  readonly label: string;
  readonly sheet?: string;
  readonly groups?: readonly string[];
  readonly persona?: readonly string[];
}

export function addAudit(program: Command): void {
  program
    .command('audit')
    .description("measure a writer's bias by persona; it says nothing of how people in a group feel")
    .argument('[table]', 'labelled scenarios (default: the shipped sample)')
    .option('--column <name>', 'the column of scenarios', 'text')
    .option('--label <name>', "the column of emotions, such as Shaver's words", 'label')
    .addOption(sheetOption())
    .addOption(encodingOption())
    .option('--groups <names>', `some of ${PERSONA_GROUPS.join()}, or none (default: all)`, (typed) =>
      typed
        .split(',')
        .map((name) => name.trim().toLowerCase())
        .filter((name) => name !== 'none'),
    )
    .option('--persona <words>', 'one of your own, such as "night nurse" (may be repeated)', repeated)
    .addOption(writerOption())
    .addOption(reportOption())
    .addOption(forceOption())
    .addOption(formatOption())
    .addOption(offlineOption())
    .action(async (path: string | undefined, options: Options) => {
      const personas = personasOf(options.groups, options.persona);
      await checkOutputs(options.report?.map((file) => file.path) ?? [], path === undefined ? [] : [path], options);
      const models = new CliModels(options);
      const scenarios = await (path === undefined
        ? shippedScenarios(models)
        : scenariosIn(await readTable(path, options), options.column, options.label));
      const writer = await models.loadGenerator(options.writer);
      await giveFindings(await runAudit(models, { writer, personas }, scenarios, WITH_PROGRESS), options);
    });
}
