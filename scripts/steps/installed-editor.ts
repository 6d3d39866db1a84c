import { homedir } from 'node:os';
import { join } from 'node:path';
import { findProgram } from './programs';

/** In order of preference. `mac` and `windows` are the folders that each installer makes. */
const EDITORS = [
  { command: 'code', mac: 'Visual Studio Code.app', windows: 'Microsoft VS Code' },
  { command: 'code-insiders', mac: 'Visual Studio Code - Insiders.app', windows: 'Microsoft VS Code Insiders' },
  { command: 'codium', mac: 'VSCodium.app', windows: 'VSCodium' },
  { command: 'code-oss', mac: 'Code - OSS.app', windows: 'Microsoft Code OSS' },
  { command: 'cursor', mac: 'Cursor.app', windows: 'cursor/resources/app' },
  { command: 'windsurf', mac: 'Windsurf.app', windows: 'Windsurf' },
];

/** The command-line launcher of VS Code or one of its relatives. */
export function findEditor(): string | undefined {
  return findProgram(
    EDITORS.map((editor) => editor.command),
    EDITORS.flatMap(usualPlaces),
  );
}

function usualPlaces({ command, mac, windows }: (typeof EDITORS)[number]): string[] {
  switch (process.platform) {
    case 'darwin':
      // Several relatives keep the launcher's original name inside the bundle.
      return ['/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
        [command, 'code'].map((name) => join(folder, mac, 'Contents/Resources/app/bin', name)),
      );
    case 'win32': {
      const { LOCALAPPDATA = join(homedir(), 'AppData/Local'), ProgramFiles = 'C:/Program Files' } = process.env;
      return [join(LOCALAPPDATA, 'Programs'), ProgramFiles].map((folder) =>
        join(folder, windows, 'bin', `${command}.cmd`),
      );
    }
    default:
      return [`/usr/share/${command}/bin/${command}`, `/snap/bin/${command}`];
  }
}
