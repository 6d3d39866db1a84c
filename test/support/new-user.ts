import { join } from 'node:path';

/** The environment of a user who has set nothing, and whose every folder is under `home`, on any system. */
export const environmentOf = (home) => ({
  HOME: home,
  USERPROFILE: home,
  UNDERTONE_HOME: '',
  ...Object.fromEntries(['XDG_CACHE_HOME', 'LOCALAPPDATA'].map((name) => [name, join(home, 'cache')])),
  ...Object.fromEntries(['XDG_DATA_HOME', 'APPDATA'].map((name) => [name, join(home, 'data')])),
});

/** The id of "nobody". Root is denied nothing, so a test of permissions takes this one. */
export const NOBODY = 65534;
export const IS_ROOT = process.getuid?.() === 0;
