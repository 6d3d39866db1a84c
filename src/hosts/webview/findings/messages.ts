import type { Findings } from '../../../features/hierarchy/types';

export interface ToFindingsView {
  readonly kind: 'findings';
  readonly findings: Findings;
}

export interface FromFindingsView {
  readonly kind: 'export' | 'copyMethods';
}
