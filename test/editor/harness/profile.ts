import { cp, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** An editor with nothing in the way, and no calls home. */
const QUIET_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.colorTheme': 'Dark Modern',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.tips.enabled': false,
  'workbench.enableExperiments': false,
  'chat.disableAIFeatures': true,
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'telemetry.telemetryLevel': 'off',
};

/** Makes a clean profile in `folder`, and returns the arguments that make an editor use it. */
export async function createProfile(folder: string, settings: Record<string, unknown> = {}): Promise<string[]> {
  await cp(join(__dirname, '..', 'model-provider'), join(folder, 'extensions', 'model-provider'), { recursive: true });
  const user = join(folder, 'data', 'User');
  await mkdir(user, { recursive: true });
  await writeFile(join(user, 'settings.json'), JSON.stringify({ ...QUIET_SETTINGS, ...settings }, null, 2));
  return [`--user-data-dir=${join(folder, 'data')}`, `--extensions-dir=${join(folder, 'extensions')}`];
}
