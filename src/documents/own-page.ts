/** Every page that Undertone exports has this. */
export const POLICY = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">`;

/** Whether Undertone wrote a page, so that it is no chapter and may be replaced. */
export function isOwnPage(html: string): boolean {
  return html.startsWith('<!doctype html>') && html.includes(POLICY) && html.includes('Undertone');
}
