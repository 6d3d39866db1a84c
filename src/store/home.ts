import { homedir } from 'node:os';
import { posix, win32 } from 'node:path';

/** The user's store: UNDERTONE_HOME, or else `undertone` in the system's cache folder. */
export function defaultHome(env = process.env, platform = process.platform, userFolder = homedir()): string {
  if (env.UNDERTONE_HOME) return env.UNDERTONE_HOME;
  const path = platform === 'win32' ? win32 : posix;
  // The XDG specification says to ignore a relative path.
  const absolute = (folder = ''): string | undefined => (path.isAbsolute(folder) ? folder : undefined);
  if (platform === 'darwin') return path.join(userFolder, 'Library', 'Caches', 'undertone');
  if (platform === 'win32') {
    return path.join(absolute(env.LOCALAPPDATA) ?? path.join(userFolder, 'AppData', 'Local'), 'undertone');
  }
  return path.join(absolute(env.XDG_CACHE_HOME) ?? path.join(userFolder, '.cache'), 'undertone');
}
