import { sample } from './corpora';
import { readCsv } from './files';

const FILES = ['anno1', 'anno2', 'anno4'];
const SAMPLE = 75;

/** Rewrites toward a positive, a detoxified or a polite tone, with three people's mean ratings from 1 to 5. */
export function ratedRewrites(data: string) {
  const rows = FILES.flatMap((file) =>
    readCsv<'input' | 'output' | 'style_to' | 'annoA_mean' | 'annoB_mean'>(data, 'rated_rewrites', `${file}.csv`).map(
      (row, index) => ({
        id: `${file}:${String(index + 1)}`,
        original: row.input,
        asked: row.style_to,
        text: row.output.trim(),
        style: Number(row.annoA_mean),
        meaning: Number(row.annoB_mean),
      }),
    ),
  );
  return sample(rows, SAMPLE);
}
