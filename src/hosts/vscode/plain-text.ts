/** Lists and the status bar draw `$(name)` as an icon. */
export function withoutIcons(text: string): string {
  return text.replaceAll('$(', '\\$(');
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ');
}
