import { InputError } from '../../base';
import type { TextFormat } from '../../documents/kinds';
import { readCodebook, ThemeCoder, type TableAnalysis } from '../../features/tables/service';
import type { Codebook } from '../../features/tables/types';
import type { ModelProvider } from '../../models/provider';
import { readTable } from './table-input';
import { say } from './terminal';

/** Enough for the sample that themes are found in, and for the answers that recur. */
const REMEMBERED_CLAUSES = 10_000;

/** Undefined if none is named, or "auto", which asks for the themes to be found. */
export async function codebookAt(path: string | undefined, tablePath: string): Promise<Codebook | undefined> {
  if (path === undefined || path === 'auto') return undefined;
  if (path === '-' && tablePath === '-')
    throw new InputError('Standard input cannot be both the table and the codebook.');
  return readCodebook(await readTable(path, {}));
}

/** The analysis with these themes, or with those that are found in its answers. */
export async function withThemes(
  plain: TableAnalysis,
  models: ModelProvider,
  codebook: Codebook | undefined,
  format?: TextFormat,
): Promise<{ analysis: TableAnalysis; coder: ThemeCoder }> {
  const coder = await ThemeCoder.of(await models.openEmbedder(), plain.plan.settings.emotions, REMEMBERED_CLAUSES);
  const choice = codebook ? { codebook, isFound: false } : await plain.findThemes(coder, { format });
  if (choice.codebook.length === 0)
    say('No theme comes up often enough in these answers to be found. A codebook can name some.');
  return { analysis: plain.withThemes(choice), coder };
}
