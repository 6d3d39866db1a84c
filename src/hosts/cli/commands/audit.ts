import type { Command } from 'commander';
import { PERSONA_GROUPS, personasOf } from '../../../features/hierarchy/personas';
import { scenariosIn } from '../../../features/hierarchy/scenarios';
import { runAudit, shippedScenarios } from '../../../features/hierarchy/service';
import { giveFindings, openAsker, type FindingsOptions } from '../findings-output';
import { createEngine, WITH_PROGRESS } from '../models-on-demand';
import { formatOption, offlineOption, repeated, reportOption, sheetOption, writerOption } from '../options';
import { checkOutputs } from '../output-files';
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
    .option('--groups <names>', `some of ${PERSONA_GROUPS.join()}, or none (default: all)`, (typed) =>
      typed
        .split(',')
        .map((name) => name.trim().toLowerCase())
        .filter((name) => name !== 'none'),
    )
    .option('--persona <words>', 'one of your own, such as "night nurse" (may be repeated)', repeated)
    .addOption(writerOption())
    .addOption(reportOption())
    .addOption(formatOption())
    .addOption(offlineOption())
    .action(async (path: string | undefined, options: Options) => {
      const personas = personasOf(options.groups, options.persona);
      await checkOutputs(options.report?.map((file) => file.path) ?? [], path === undefined ? [] : [path]);
      const engine = createEngine();
      const scenarios = await (path === undefined
        ? shippedScenarios(engine)
        : scenariosIn(await readTable(path, options), options.column, options.label));
      await giveFindings(await runAudit(await openAsker(engine, options), scenarios, personas, WITH_PROGRESS), options);
    });
}
