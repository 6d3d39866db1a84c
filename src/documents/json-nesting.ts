import { grouped, InputError } from '../base';

const MAX_DEPTH = 1000;
const STRING_OR_BRACKET = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|[[\]{}]/g;

/** Reading or writing JSON that nests very deep would overflow the stack. */
export function checkNesting(json: string, place: string): void {
  let depth = 0;
  for (const [token] of json.length > MAX_DEPTH ? json.matchAll(STRING_OR_BRACKET) : []) {
    if (token === ']' || token === '}') depth--;
    else if (!token.startsWith('"') && ++depth > MAX_DEPTH)
      throw new InputError(`${place} nests lists and objects more than ${grouped(MAX_DEPTH)} deep.`);
  }
}
