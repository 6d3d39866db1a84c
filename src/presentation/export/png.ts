import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { initWasm, Resvg } from '@resvg/resvg-wasm';

/** The build puts these beside the bundles. WebAssembly cannot see the system's fonts. */
export const PNG_ASSETS = {
  'resvg.wasm': '@resvg/resvg-wasm/index_bg.wasm',
  'inter.woff2': '@fontsource/inter/files/inter-latin-400-normal.woff2',
  'inter-extended.woff2': '@fontsource/inter/files/inter-latin-ext-400-normal.woff2',
};

/** Sharp enough for print. */
const SCALE = 2;

let fonts: Promise<Buffer[]> | undefined;

export async function pngOf(svg: string): Promise<Uint8Array> {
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
