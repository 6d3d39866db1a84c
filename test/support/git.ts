import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export function writeFiles(folder: string, files: Record<string, string | Uint8Array>): string {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function git(folder: string, ...parameters: string[]): void {
  const settings = ['user.name=Test', 'user.email=test@example.org', 'commit.gpgsign=false'];
  execFileSync('git', ['-C', folder, ...settings.flatMap((each) => ['-c', each]), ...parameters], { stdio: 'pipe' });
}

/** Commits all that is in a folder, making a repository if need be. */
export function commit(folder: string, message = 'First draft'): void {
  git(folder, 'init');
  git(folder, 'add', '.');
  git(folder, 'commit', '-m', message);
}
