import { execSync } from 'node:child_process';
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { name, version } from '../../package.json';
import { packVsix } from '../../scripts/steps/vsix';
import { SCORER_SIZE } from '../../src/models/sizes';
import { ModelStore } from '../../src/models/store/model-store';
import { ROOT } from '../data/files';
import { figure, type Row } from './bench';

const megabytes = (bytes: number): string => `${figure(bytes / 1e6)} MB`;

/** A package has its scorer, so it is all that is downloaded before the first band. */
export async function measureSize(): Promise<Row[]> {
  const folder = await mkdtemp(join(tmpdir(), 'undertone-'));
  const backbone = new ModelStore().describe(SCORER_SIZE).bytes;
  const rowOf = async (what: string, path: string): Promise<Row> => {
    const { size } = await stat(path);
    return {
      measure: `Downloaded before the first band: ${what}`,
      own: megabytes(size),
      peer: `The backbone alone, which a clone downloads: ${megabytes(backbone)}`,
      ratio: size / backbone,
    };
  };
  try {
    // This also builds dist/.
    execSync(`npm pack --silent --pack-destination "${folder}"`, { cwd: ROOT, stdio: ['ignore', 'ignore', 'inherit'] });
    const vsix = await packVsix(folder);
    return [
      await rowOf(`\`${basename(vsix)}\``, vsix),
      await rowOf('the npm tarball', join(folder, `${name}-${version}.tgz`)),
    ];
  } finally {
    await rm(folder, { recursive: true });
  }
}
