export function jsonLine(record: object): string {
  return `${JSON.stringify(record)}\n`;
}
