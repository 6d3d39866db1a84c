/** How a methods paragraph begins. */
export function creditOf({ version, writer, revision }: Record<'version' | 'writer' | 'revision', string>): string {
  return `With Undertone ${version}, its ${writer} writer (SmolLM2-Instruct, revision ${revision.slice(0, 12)}, int8)`;
}
