import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import type { Provenance } from '../../emotion';
import { FOR_EXCEL } from './lines';
import { checkDrawable, PNG_FONTS } from './png-fonts';
import { recordOf, type ExportedFile, type ExportKind } from './record';

/** The build puts these beside the bundles. */
export const PNG_ASSETS = {
  'resvg.wasm': '@resvg/resvg-wasm/index_bg.wasm',
  ...PNG_FONTS,
};

/** Sharp enough for print. */
const SCALE = 2;

/** A result in each of its forms, with what it can be traced to. A PNG is drawn from the SVG. */
export interface Exportable<Kind extends ExportKind = ExportKind> {
  readonly provenance: Pick<Provenance, 'version'>;
  readonly settings: object;
  readonly methods?: string;
  readonly render: Record<Exclude<Kind, 'png'>, () => string>;
}

/** The one way to a file, so that every host writes the same bytes and the same record. */
export async function exportAs<Kind extends ExportKind>(
  kind: Kind,
  result: Exportable<NoInfer<Kind>>,
): Promise<ExportedFile> {
  const { provenance, settings, methods, render } = result as Exportable;
  const form: ExportKind = kind;
  const text = render[form === 'png' ? 'svg' : form]();
  const bytes = kind === 'png' ? await pngOf(text) : Buffer.from(kind === 'csv' ? FOR_EXCEL + text : text);
  const sha256 = createHash('sha256').update(bytes).digest('hex');
  return { bytes, record: kind === 'html' ? undefined : recordOf(provenance, { settings, methods, sha256 }) };
}

let fonts: Promise<Buffer[]> | undefined;

async function pngOf(svg: string): Promise<Uint8Array> {
  checkDrawable(svg);
  fonts ??= (async () => {
    const [program, ...files] = await Promise.all(
      Object.keys(PNG_ASSETS).map((name) => readFile(join(__dirname, name))),
    );
    await initWasm(program ?? Buffer.alloc(0));
    return files;
  })();
  const font = { fontBuffers: await fonts, defaultFontFamily: 'Inter', sansSerifFamily: 'Inter' };
  const drawing = new Resvg(svg, { font, fitTo: { mode: 'zoom', value: SCALE } });
  const image = drawing.render();
  try {
    return image.asPng();
  } finally {
    image.free();
    drawing.free();
  }
}
