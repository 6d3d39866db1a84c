import { describe, expect, it } from 'vitest';
import { TEXT_FORMATS } from '../../../../src/documents/kinds';
import { readProse } from '../../../../src/documents/prose/prose';
import { excerptOf } from '../../../../src/features/rewrite/excerpt';
import { splice } from '../../../../src/features/rewrite/splice';

const tex = String.raw;
const texts = (source, format) => readProse(source, format).map(({ text }) => text);

describe('LaTeX', () => {
  it.each([
    [tex`We are \emph{thrilled} \citep{Pain.Fear.2020}. % awful`, ['We are thrilled.']],
    [
      "``Go away,'' she said---twice. It cost 5\\%~more\\ldots{} Or less.",
      ['“Go away,” she said—twice.', 'It cost 5% more…', 'Or less.'],
    ],
    [tex`Ren\'ee ate cr\^{e}pes on the Stra\ss e in Besan\c{c}on.`, ['Renée ate crêpes on the Straße in Besançon.']],
    ['She was so % hateful\n% war\nglad.', ['She was so glad.']],
    [
      tex`As \citet[p.~3]{hate} and Fig.~\ref{war} show, $a_{kill}$ holds. Good.`,
      ['As and Fig. show, holds.', 'Good.'],
    ],
    ['We have\n\\begin{align*}\nx &= hate\n\\end{align*}\nat last.', ['We have at last.']],
    [tex`Read \href{http://a.b/%20war}{the guide} or \url{http://c.d/%hate} now.`, ['Read the guide or now.']],
    [tex`Type \verb|%{| and \textcolor{red}{smile} {\em widely}.`, ['Type and smile widely.']],
    [tex`He\footnote{A sad man.} left.\footnote{In May.} We stayed.`, ['He left.', 'In May.', 'We stayed.']],
    [tex`\enquote{Why?} asked \Hero{} and \textsc{Ana}.`, ['“Why?” asked and Ana.']],
    ['\\begin{itemize}[nosep]\n\\item[a] Socks\n\\item Rope\n\\end{itemize}', ['Socks', 'Rope']],
    [
      '\\documentclass{book}\n\\title{Grief}\n\nwoe\n\\begin{document}\n\\maketitle\nYes.\n\\end{document}\nNo.',
      ['Yes.'],
    ],
    ['Yes.\n\\begin{verbatim}\nHate.\n\nWar.\n\\end{verbatim}\n\\iffalse\n\\final woe\n\\fi\nNo.', ['Yes.', 'No.']],
    [
      tex`It was \replaced[id=A]{a success}{a \emph{disaster}}. We were \deleted{never }\added{often }glad.`,
      ['It was a success.', 'We were often glad.'],
    ],
    [tex`It was \replaced{good} {bad}\comment{Ugh.} and \change{cold}{warm}.`, ['It was good and warm.']],
    [tex`It was \DIFdelbegin \DIFdel{bad}\DIFdelend \DIFaddbegin \DIFadd{good}\DIFaddend .`, ['It was good.']],
    [
      '\\DIFdelbegin \\section{\\DIFdel{Woe}}\n\\DIFdelend \\DIFaddbegin \\section{\\DIFadd{Joy}}\n\\DIFaddend We won.',
      ['Joy', 'We won.'],
    ],
    [tex`It was \st{bad} \sout{vile} \hl{good}\todo[inline]{Awful.}.\missingfigure{Wreck}`, ['It was good.']],
    [tex`We \note[Ed]{Awful.} won.\note{Cut it.}`, ['We won.']],
    ['Yes. \\deleted{Hate.\n\nWar.} We \\replaced{won}{lost.\n\nWoe}.\n\nNo.', ['Yes.', 'We won.', 'No.']],
    ['Yes. \\todo{Hate.\n\nWar.}\n\nNo \\todo{open\n\nend.', ['Yes.', 'No open end.']],
    ['Yes.\n<<fit, echo=FALSE>>=\nhate <- 1\n\nwar@x\n@ %def\nAll \\Sexpr{dead} won.', ['Yes.', 'All won.']],
    [tex`We won \cite {hate} \citep [p. 3] {war} at \ref {woe} last.`, ['We won at last.']],
    ['Hap%\n  py days.%\n\\footnote{In May.}', ['Happy days.', 'In May.']],
    ['\\iffalse\n\\ifx\\a\\b Hate. \\fi\nWar $a \\iff b$.\n\n\\fi Yes.', ['Yes.']],
    ['We \\iffalse never \\fi won. \\iffalse Hate.\n\nWar.\n\\else\nYes.\n\\fi', ['We won.', 'Yes.']],
    ['We have\n\\begin{flalign*}\nx &= hate\n\\end{flalign*}\nat last.', ['We have at last.']],
    ['\\begin{figure}\nWoe\n\\end{figure} We won\nat last.', ['We won at last.']],
    [tex`\noindent{We won.} \color{red}{Yes.} \item{Rope} \def\woe{Hate}`, ['We won.', 'Yes.', 'Rope']],
  ])('reads %j', (source, expected) => {
    expect(texts(source, 'latex')).toEqual(expected);
  });

  it('starts the range of a sentence after displayed maths at its first word', () => {
    const source = 'It holds.\n\\begin{align}\nx &= 1\n\\end{align}\nWe were glad of\n\\[ y. \\]\nI agree.';
    expect(readProse(source, 'latex').map(({ start, end }) => source.slice(start, end))).toEqual([
      'It holds.',
      'We were glad of',
      'I agree.',
    ]);
  });

  it('starts a scene at a heading or a break', () => {
    const source =
      '\\chapter*[S]{The \\emph{Storm}}\\label{s}\nIt fell.\n\\begin{center}* * *\\end{center}\nIt rose.\n\\section{Calm} Yes.';
    expect(readProse(source, 'latex').map(({ text, kind, scene }) => [text, kind, scene])).toEqual([
      ['The Storm', 'heading', 0],
      ['It fell.', 'prose', 0],
      ['It rose.', 'prose', 1],
      ['Calm', 'heading', 2],
      ['Yes.', 'prose', 2],
    ]);
  });

  it('takes a rewrite, and none that would start a comment', () => {
    const passage = excerptOf(tex`\emph{Ana} left~early \citep{a}.`, 'latex');
    expect(splice(passage, 'Sadly, Ana left early.')).toBe(tex`Sadly, \emph{Ana} left~early \citep{a}.`);
    expect(splice(passage, 'Ana 100% left early.')).toBeUndefined();
  });
});

describe('Fountain', () => {
  const SCRIPT = `Title: Grief
Author: Woe

# Act One
= They suffer.

FADE IN:

INT. MORGUE - NIGHT #1#

Mara *slams* the door. [[too angry?]] It holds.

MARA (V.O.) (CONT'D)
(furious)
I found it!
(then)
At last

@McCoy ^
~La la la.

CUT TO:

.LATER

BANG!

!RAIN
Falls. /* Hail.

IVO
Die. */ It stops.

> THE END <`;

  it.each([
    ['Episode: 3\nTitle: Grief\n\nRain.', [['Rain.', undefined, 0]]],
    ['Show: Grief\nWritten by: Woe\n\nRain.', [['Rain.', undefined, 0]]],
    ['Logline:\n\tAll die.\n\nRain.', [['Rain.', undefined, 0]]],
    ['Morning: it rains.', [['Morning: it rains.', undefined, 0]]],
    ['FADE IN:\nRain.', [['Rain.', undefined, 0]]],
    ['[[Too sad?]]\nMARA\nGo.', [['Go.', 'MARA', 0]]],
    ['[[Too\nsad?]]\n/* Cut. */\nMARA\nGo.', [['Go.', 'MARA', 0]]],
    ['[[Too sad?]] Rain.', [['Rain.', undefined, 0]]],
    [
      'Rain.\n\next. pool - day\n\nSun.\n\nEST. TOWN\n\nFog.',
      [
        ['Rain.', undefined, 0],
        ['Sun.', undefined, 1],
        ['Fog.', undefined, 2],
      ],
    ],
  ])('reads %j', (source, expected) => {
    expect(readProse(source, 'fountain').map(({ text, speaker, scene }) => [text, speaker, scene])).toEqual(expected);
  });

  it.each(['Est. 1892, the shop is failing.', 'EST. 1892, says the sign', 'Int and Ext are her cats.'])(
    'takes %j for action',
    (line) => {
      const read = readProse(`Rain.\n\n${line}\n\nSun.`, 'fountain');
      expect(read.map(({ text }) => text).join(' ')).toBe(`Rain. ${line} Sun.`);
      expect(read.at(-1).scene).toBe(0);
    },
  );

  it.each(['\n', '\r\n'])('reads action and dialogue, with the speaker, and lines that end in %j', (ending) => {
    const read = readProse(SCRIPT.replaceAll('\n', ending), 'fountain');
    expect(read.map(({ text, speaker, scene }) => [text, speaker, scene])).toEqual([
      ['Mara slams the door.', undefined, 0],
      ['It holds.', undefined, 0],
      ['I found it!', 'MARA', 0],
      ['At last', 'MARA', 0],
      ['La la la.', 'McCoy', 0],
      ['BANG!', undefined, 1],
      ['RAIN Falls.', undefined, 1],
      ['It stops.', undefined, 1],
    ]);
  });
});

describe.each(TEXT_FORMATS)('in %s', (format) => {
  it.each(['<!-- undertone: ? -->', '% Undertone ?', '[[undertone: ?]]', '/* undertone-? */', '[undertone: ?]'])(
    '%s switches scoring off and on',
    (comment) => {
      const source = ['One.', comment.replace('?', 'off'), 'Two.', '', 'Three.', comment.replace('?', 'on'), 'Four.'];
      expect(readProse(source.join('\n'), format).map(({ text, skipped }) => skipped ?? text)).toEqual([
        'One.',
        'switched off',
        'switched off',
        'Four.',
      ]);
    },
  );

  it('marks another language, and joins a hard wrap', () => {
    const source = 'Ich bin sehr müde und ich habe keine Zeit für dich.\n\nShe had never been so\r\nhappy to see rain.';
    expect(readProse(source, format).map(({ text, skipped }) => skipped ?? text)).toEqual([
      'not English',
      'She had never been so happy to see rain.',
    ]);
  });

  it.each(['{', '\\emph{', '\\[', '\\a[', '$', '[[', '/**/', '(', 'A ', '\\verb|'])('survives 30,000 of %j', (unit) => {
    expect(texts(`${unit.repeat(30_000)}\n\nShe screamed.`, format).at(-1)).toBe('She screamed.');
  });
});

it('takes a switch in fenced code for code', () => {
  expect(readProse('```\n<!-- undertone: off -->\n```\nYes.', 'markdown')[0].skipped).toBeUndefined();
});
