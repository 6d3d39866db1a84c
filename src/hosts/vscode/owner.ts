interface Owned {
  dispose(): unknown;
}

/** What it owns ends with it. */
export class Owner {
  protected isDisposed = false;
  private readonly owned: Owned[] = [];

  dispose(): void {
    this.isDisposed = true;
    for (const each of this.owned.splice(0)) each.dispose();
  }

  /** What comes too late is disposed of at once. */
  protected own<First extends Owned>(first: First, ...others: Owned[]): First {
    this.owned.push(first, ...others);
    if (this.isDisposed) this.dispose();
    return first;
  }
}
