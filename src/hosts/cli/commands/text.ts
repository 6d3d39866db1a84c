import type { Command } from 'commander';
import { readInput } from '../input';
import { encodingOption } from '../options';
import { write } from '../terminal';

export function addText(program: Command): void {
  program
    .command('text')
    .description("print the text in which a file's offsets count: a Word document as Markdown, any other decoded")
    .argument('<file>', 'a file, or - for standard input')
    .addOption(encodingOption())
    .action(async (path: string, options: { encoding: string }) => {
      await write(await readInput(path, options));
    });
}
