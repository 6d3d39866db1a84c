import { InputError, shortened, singleSpaced } from '../../../base';
import { keyOfGroup } from '../groups';
import { checkLine, MAX_LENGTHS, spelledAsIn } from './codebook';
import { NO_THEME, themesIn, type Codebook, type CodebookEdit, type CodebookLine } from './types';

export function edited(codebook: Codebook, edit: CodebookEdit): Codebook {
  const lines = linesAfter(codebook, edit);
  for (const line of lines) checkLine(line, 'That');
  return lines;
}

function linesAfter(codebook: Codebook, edit: CodebookEdit): Codebook {
  const { theme } = edit;
  const others = codebook.filter((line) => line.theme !== theme);
  const nameFor = (typed: string) => spelledAsIn(others, singleSpaced(typed));
  if (edit.kind === 'rename') return codebook.map((line) => renamed(line, theme, nameFor(edit.to)));
  if (edit.kind === 'split')
    return edit.parts.map(nameFor).reduce((lines, part) => split(lines, theme, part), codebook);
  if (edit.kind === 'drop') return codebook.flatMap((line) => dropped(line, theme));
  const to = edit.to === NO_THEME ? '' : nameFor(edit.to);
  const quotation = shortened(singleSpaced(edit.quotation), MAX_LENGTHS.quotation - 1);
  return [
    ...codebook,
    ...(to === '' || themesIn(codebook).includes(to) ? [] : [{ theme: to, description: '' }]),
    { theme: to, description: '', quotation, ...(theme !== NO_THEME && { within: theme }) },
  ];
}

/** To rename a theme as another is to merge them. */
function renamed(line: CodebookLine, from: string, to: string): CodebookLine {
  const { theme, topic = theme, within, quotation } = line;
  const moved = within === from ? { ...line, within: to } : line;
  if (theme !== from) return moved;
  return { ...moved, theme: to, topic: quotation === undefined && topic !== to ? topic : undefined };
}

/** A theme that was merged in comes out again as it was. */
function split(codebook: Codebook, theme: string, part: string): Codebook {
  if (keyOfGroup(part) === keyOfGroup(theme)) throw new InputError('A part needs a name of its own.');
  const own = codebook.filter((line) => line.theme === theme && !line.quotation);
  const merged = own.length > 1 ? own.find(({ topic }) => topic?.toLowerCase() === part.toLowerCase()) : undefined;
  if (!merged) return [...codebook, { theme: part, description: '', within: theme }];
  return codebook.map((line) => (line === merged ? { ...line, theme: line.topic ?? part, topic: undefined } : line));
}

/** Its parts become themes, and a quotation that was moved to it stays out of the theme that it left. */
function dropped(line: CodebookLine, theme: string): CodebookLine[] {
  const left = {
    ...line,
    theme: line.theme === theme ? '' : line.theme,
    within: line.within === theme ? undefined : line.within,
  };
  return left.theme || (left.quotation && left.within) ? [left] : [];
}
