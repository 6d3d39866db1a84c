import { csvLine, FOR_EXCEL } from '../../../presentation/export/lines';
import { EDIT_COLUMNS, type Codebook } from './types';

export function codebookCsv(codebook: Codebook): string {
  const columns = [
    'theme',
    'description',
    ...EDIT_COLUMNS.filter((name) => codebook.some((line) => line[name])),
  ] as const;
  return FOR_EXCEL + [columns, ...codebook.map((line) => columns.map((name) => line[name]))].map(csvLine).join('');
}
