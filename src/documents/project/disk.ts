export interface Entry {
  readonly name: string;
  readonly isFolder: boolean;
}

/** Where a project's files are: this machine's disk, an editor's workspace, or a revision. Paths are absolute and POSIX. */
export interface Disk {
  /** Undefined if there is no such file. */
  read(path: string): Promise<Uint8Array | undefined>;
  /** Undefined if it is no folder. */
  list(path: string): Promise<Entry[] | undefined>;
}
