import shipped from '../../../models/manifest.json';
import type { ModelName } from '../sizes';

export interface ModelFile {
  readonly name: string;
  readonly bytes: number;
  /** Lower-case hexadecimal. */
  readonly sha256: string;
}

export interface ManifestEntry {
  readonly repo: string;
  /** A commit, never a branch, so that the checksums stay true. */
  readonly revision: string;
  /** An SPDX identifier. */
  readonly licence: string;
  readonly files: readonly ModelFile[];
}

export type Manifest = Readonly<Record<ModelName, ManifestEntry>>;

export const MANIFEST: Manifest = shipped;
