import type { Command } from 'commander';
import { readInput } from '../input';
import { write } from '../terminal';

export function addText(program: Command): void {
  program
    .command('text')
    .description("print the text in which a file's offsets count: a Word document as Markdown, any other decoded")
    .argument('<file>', 'a file, or - for standard input')
    .action(async (path: string) => {
      await write(await readInput(path));
    });
}
