/** A comment, a string in any of Python's quotes, or a bracket that ends a list. */
const TOKEN = /#.*|("""|'''|"|')((?:\\.|[^\\])*?)\1|\]/g;

/**
 * pySBD's Python list of `(text, [sentence, …])` as JSON. The source is read as text and never run: a case is every
 * string up to the next closing bracket.
 */
export function deriveGoldenRules(python: string): string {
  const cases: { n: number; text: string; sentences: string[] }[] = [];
  let strings: string[] = [];
  for (const [token, , content] of python.matchAll(TOKEN)) {
    if (content !== undefined) strings.push(content.replace(/\\(["'\\])/g, '$1'));
    if (token !== ']') continue;
    const [text, ...sentences] = strings;
    if (text !== undefined) cases.push({ n: cases.length + 1, text, sentences });
    strings = [];
  }
  return `${JSON.stringify(cases, null, 1)}\n`;
}
