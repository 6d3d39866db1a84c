// Runs scripts/NAME.ts, first installing the dependencies if need be. It must work with no node_modules at all.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';
import { fileURLToPath, URL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const read = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));

function matchesLockFile() {
  const { packages } = read('package-lock.json');
  return Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies }).every((name) => {
    const manifest = `node_modules/${name}/package.json`;
    return existsSync(join(root, manifest)) && read(manifest).version === packages[`node_modules/${name}`].version;
  });
}

function exitIfFailed({ status }) {
  if (status !== 0) process.exit(status ?? 1);
}

const oldest = read('package.json').engines.node.replace('>=', '');
if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) < 0) {
  process.stderr.write(`Undertone needs Node ${oldest} or later, and this is ${process.versions.node}.\n`);
  process.exit(1);
}

if (!matchesLockFile()) {
  const verb = existsSync(join(root, 'node_modules')) ? 'install' : 'ci';
  // On Windows npm is a batch file, which only a shell can start.
  exitIfFailed(
    spawnSync(`npm ${verb} --include=dev --no-audit --no-fund`, { cwd: root, stdio: 'inherit', shell: true }),
  );
}

const [script, ...rest] = process.argv.slice(2);
exitIfFailed(
  spawnSync(process.execPath, ['--import', 'tsx', `scripts/${script}.ts`, ...rest], { cwd: root, stdio: 'inherit' }),
);
