import { wordSet } from '../../../base';

/** What a command means for the prose around it. */
export type Role =
  /** It stands for a word, as a reference does. */
  | 'object'
  /** Neither it nor its arguments are read. */
  | 'hidden'
  /** Neither it nor its first argument is read. A group after that is prose. */
  | 'marker'
  /** It has no arguments, and is not read. */
  | 'switch'
  /** It is a switch that latexdiff puts around a change, with a space that is not typeset. */
  | 'change'
  /** Its first argument is prose, which takes the place of its second. */
  | 'replacement'
  /** No sentence runs across it, and its arguments are not read. */
  | 'divider'
  /** Its arguments are prose of their own. */
  | 'aside'
  | 'note'
  | 'quotation'
  /** Its second argument is prose. */
  | 'setting'
  /** Its arguments are prose. An unknown command is taken for one of these, or without arguments for an object. */
  | 'style';

/** Deletions and notes to the author, from changes, trackchanges, latexdiff, ulem, soul, todonotes, fixme and pdfcomment. */
export const REMARKS = wordSet(`deleted chdeleted comment chcomment remove note DIFdel DIFdelFL sout xout st textst todo
  Todo TODO missingfigure fixme fxnote fxwarning fxerror fxfatal pdfcomment marginpar marginnote`);

const ROLES: readonly (readonly [Role, ReadonlySet<string>])[] = [
  [
    'object',
    wordSet(`citet Citet citeauthor citealt textcite Textcite ref eqref autoref cref Cref pageref nameref vref texttt
      lstinline mintinline ensuremath SI si qty num Sexpr rinline`),
  ],
  ['hidden', REMARKS],
  [
    'hidden',
    wordSet(`includegraphics import usepackage newcommand renewcommand providecommand newenvironment def let bibliography
      bibliographystyle addbibresource setlength setcounter addtocounter addcontentsline title author date thanks markboth
      fontsize rule definechangesauthor SweaveOpts SweaveInput`),
  ],
  [
    'marker',
    wordSet(`label index vspace hspace input include subfile color pagestyle thispagestyle pagenumbering selectlanguage
      sethlcolor setstcolor`),
  ],
  [
    'switch',
    wordSet(`selectfont footnotemark noindent indent centering raggedright raggedleft em it bf sc rm sl itshape bfseries
      scshape upshape normalfont tiny footnotesize small normalsize large Large LARGE huge Huge protect relax xspace smallskip
      medskip bigskip hfill vfill maketitle tableofcontents frontmatter mainmatter backmatter appendix printbibliography
      listoftodos listofchanges else fi`),
  ],
  [
    'change',
    wordSet('DIFaddbegin DIFaddend DIFdelbegin DIFdelend DIFaddbeginFL DIFaddendFL DIFdelbeginFL DIFdelendFL'),
  ],
  ['replacement', wordSet('replaced chreplaced annote texorpdfstring')],
  ['divider', wordSet('begin end item par newpage clearpage cleardoublepage pagebreak')],
  ['aside', wordSet('epigraph caption paragraph subparagraph')],
  ['note', wordSet('footnote footnotetext endnote sidenote')],
  ['quotation', wordSet('enquote say textquote')],
  ['setting', wordSet('change textcolor colorbox foreignlanguage parbox raisebox scalebox hyperlink')],
];

export function roleOf(name: string, hasArguments: boolean): Role {
  const known = ROLES.find(([, names]) => names.has(name))?.[0];
  return known ?? (/cite/i.test(name) ? 'hidden' : hasArguments ? 'style' : 'object');
}

/** How many arguments a command surely takes, so that white space before them is no part of the text. */
export function argumentsDueTo(name: string): number {
  const role = roleOf(name, true);
  if (role === 'divider') return Number(name === 'begin' || name === 'end');
  if (role === 'replacement' || (role === 'setting' && name !== 'change')) return 2;
  return ['style', 'switch', 'change'].includes(role) ? 0 : 1;
}

/** What is typed for a character. */
// prettier-ignore
export const CHARACTERS: ReadonlyMap<string, string> = new Map(Object.entries({
  '``': '“', "''": '”', '`': '‘', '--': '–', '---': '—', '~': ' ', '\\ ': ' ', '\\,': ' ', '\\;': ' ', '\\:': ' ',
  '\\%': '%', '\\$': '$', '\\&': '&', '\\#': '#', '\\_': '_', '\\{': '{', '\\}': '}',
  '\\ldots': '…', '\\dots': '…', '\\textellipsis': '…', '\\textemdash': '—', '\\textendash': '–', '\\pounds': '£',
  '\\euro': '€', '\\textquoteleft': '‘', '\\textquoteright': '’', '\\textquotedblleft': '“', '\\textquotedblright': '”',
  '\\ae': 'æ', '\\AE': 'Æ', '\\oe': 'œ', '\\OE': 'Œ', '\\aa': 'å', '\\AA': 'Å', '\\o': 'ø', '\\O': 'Ø', '\\l': 'ł',
  '\\L': 'Ł', '\\ss': 'ß', '\\LaTeX': 'LaTeX', '\\TeX': 'TeX', '\\newline': ' ', '\\linebreak': ' ', '\\quad': ' ',
  '\\qquad': ' ',
}));

/** The combining mark of each accent. */
// prettier-ignore
export const ACCENTS: ReadonlyMap<string, string> = new Map(Object.entries({
  '`': '\u0300', "'": '\u0301', '^': '\u0302', '~': '\u0303', '=': '\u0304', u: '\u0306', '.': '\u0307', '"': '\u0308',
  r: '\u030A', H: '\u030B', v: '\u030C', c: '\u0327', k: '\u0328',
}));
