/** Any format's way of writing a comment serves in every format. */
const SWITCH = /^\s*(?:<!--|%+|\[\[?|\{?\/\*|\/\/)\s*undertone\s*[: -]\s*(off|on)\s*(?:-->|%%|\]\]?|\*\/\}?)?\s*$/i;
const MAX_SWITCH_LENGTH = 80;

/** What a line such as `<!-- undertone: off -->` does to scoring, if it is one. */
export function switchOf(line: string): 'off' | 'on' | undefined {
  const word = line.length > MAX_SWITCH_LENGTH ? undefined : SWITCH.exec(line)?.[1]?.toLowerCase();
  return word === 'off' || word === 'on' ? word : undefined;
}
