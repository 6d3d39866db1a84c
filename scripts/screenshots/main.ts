/** Retakes media/screenshots from the packaged extension in a real editor. Needs what `npm run test:editor` needs. */
import { copyFile, mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { startCodeServer } from '../../test/editor/harness/code-server';
import { commit } from '../../test/support/git';
import { buildBundles } from '../steps/bundles';
import { splitIntoChapters } from '../steps/chapters';
import { ROOT } from '../steps/paths';
import { main } from '../steps/programs';
import { fetchModels } from '../steps/models';
import { packVsix } from '../steps/vsix';
import { quickOpen } from '../steps/workbench';
import { PATIENCE_MS, SHOTS, type Shot } from './shots';

const SETTLING_MS = 4000;
const SAMPLE = 'The Last Ferry.md';
const SETTINGS = {
  'editor.minimap.enabled': false,
  'editor.occurrencesHighlight': 'off',
  'editor.stickyScroll.enabled': false,
  'window.commandCenter': false,
  'window.title': '${activeEditorShort}',
  'breadcrumbs.enabled': false,
};

async function take(name: string, shot: Shot, workspace: string, vsix: string): Promise<void> {
  const editor = await startCodeServer({
    workspace,
    vsix,
    settings: { ...SETTINGS, ...shot.settings },
    viewport: { width: shot.narrow ? 900 : 1200, height: shot.height },
    deviceScaleFactor: shot.narrow ? 2 : 1.5,
  });
  try {
    const { page } = editor;
    await editor.open(shot.chapter ?? basename(shot.file ?? SAMPLE));
    if (shot.file === undefined)
      await page.locator('.statusbar-item', { hasText: 'Valence' }).waitFor({ timeout: PATIENCE_MS });
    await quickOpen(page, '>View: Close Primary Side Bar');
    await shot.arrange(page);
    await page.mouse.move(0, 0);
    await page.waitForTimeout(SETTLING_MS);
    await page.screenshot({ path: join(ROOT, 'media', 'screenshots', `${name}.png`) });
  } finally {
    await editor.stop();
  }
}

main(async () => {
  const { values, positionals: asked } = parseArgs({ options: { novel: { type: 'string' } }, allowPositionals: true });
  await buildBundles();
  await fetchModels('small', 'themes');
  const vsix = await packVsix();
  for (const [name, shot] of Object.entries(SHOTS)) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    const scratch = await mkdtemp(join(tmpdir(), 'stories-'));
    const workspace = join(scratch, 'The Secret Garden');
    try {
      await mkdir(workspace);
      if (shot.file !== undefined) await copyFile(join(ROOT, shot.file), join(workspace, basename(shot.file)));
      else if (shot.chapter === undefined) await copyFile(join(ROOT, 'media', 'sample.md'), join(workspace, SAMPLE));
      else if (values.novel === undefined) throw new Error(`${name} needs --novel, with Project Gutenberg's text 113.`);
      else {
        await splitIntoChapters(values.novel, workspace);
        commit(workspace);
      }
      await take(name, shot, workspace, vsix);
    } finally {
      await rm(scratch, { recursive: true });
    }
  }
});
