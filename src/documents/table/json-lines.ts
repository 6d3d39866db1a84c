import { grouped, InputError } from '../../base';
import type { JsonRecord } from './json';
import { CODE_FENCE, MAX_ROW_LENGTH } from './rows';

/** The lines of a JSON Lines file that are not blank. */
export async function* lineRecords(pieces: AsyncIterable<string>, name: string): AsyncGenerator<JsonRecord> {
  let line = 0;
  for await (const typed of linesIn(pieces, name)) {
    line++;
    // Lines that were cut from a list keep their commas.
    const json = typed.trim().replace(/(?<=\}),$/, '');
    if (json !== '' && !CODE_FENCE.test(json)) yield { line, json };
  }
}

async function* linesIn(pieces: AsyncIterable<string>, name: string): AsyncGenerator<string> {
  let rest = '';
  for await (const piece of pieces) {
    // A return at the very end may be half of a line end.
    const lines = (rest + piece).split(/\r\n|\r(?!$)|\n/);
    rest = lines.pop() ?? '';
    if ([...lines, rest].some(({ length }) => length > MAX_ROW_LENGTH))
      throw new InputError(
        `${name} has a line of more than ${grouped(MAX_ROW_LENGTH)} characters. Each line must hold one row.`,
      );
    yield* lines;
  }
  yield rest;
}
