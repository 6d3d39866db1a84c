import { expect } from 'vitest';
import { openTable } from '../../src/documents/table/open-table';

/** A table that comes in pieces of `piece` bytes. A `column` of null is not yet chosen. */
export function open(content, { name = 'a.csv', column = 'text', piece = 4096, ...choice } = {}) {
  const bytes = Buffer.from(content);
  const pieces = () =>
    Array.from({ length: Math.ceil(bytes.length / piece) }, (_, at) => bytes.subarray(at * piece, (at + 1) * piece));
  return openTable(pieces, name, { column: column ?? undefined, ...choice });
}

export async function read(content, options = {}) {
  const table = await open(content, options);
  const textOf = table.column(options.column ?? 'text');
  const rows = [];
  for await (const row of table.rows()) rows.push({ ...row, text: textOf(row), values: [...row.cells.values()] });
  expect(rows).toHaveLength(table.count);
  return rows;
}

export const valuesOf = async (...given) => (await read(...given)).map(({ values }) => values);
export const textsOf = async (...given) => (await read(...given)).map(({ text }) => text);
