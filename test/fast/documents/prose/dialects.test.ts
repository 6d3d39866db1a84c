import { describe, expect, it } from 'vitest';
import { readProse } from '../../../../src/documents/prose/prose';
import { excerptOf } from '../../../../src/features/rewrite/excerpt';
import { splice } from '../../../../src/features/rewrite/splice';

/** Each ¦ stands between two sentences. */
const read = (source) =>
  readProse(source, 'markdown')
    .map(({ text }) => text)
    .join('¦');

// prettier-ignore
const DIALECTS = {
  Obsidian: [
    ['Yes. %%too sweet%%\n\n%%\nKill him.\n\n# Woe\n- Bury him.\n%%\n\nNo.', 'Yes.¦No.'],
    ['Yes. %% Hate.\n\nWar. %% We won\nat last. %%Woe\n\n%%', 'Yes.¦We won at last.'],
    ['# Joy %%or\n\ngrief%%\nYes.\n%% Hate. %%\n%%\nWoe\n---\n%%', 'Joy¦Yes.'],
    ['She hugged [[Villains/Killer|her uncle]] at [[Places/Elm House#Fire]].', 'She hugged her uncle at Elm House.'],
    ['See [[#The End]] and [[Ida#^a1]]’s note.\n\n![[wreck.png|200]]', 'See The End and Ida’s note.'],
    ['| A |\n|-|\n| [[Woe\\|Joy]] |', 'A¦Joy'],
    ['It was a ==*lovely*== day. ^a1b2c3\n\n^war', 'It was a lovely day.'],
    ['> [!danger]\n> Yes.\n\n> [!failure]- A note\n> No.\n> > [!bug|wide]+\n> > Maybe.', 'Yes.¦A note¦No.¦Maybe.'],
    ['#grief #draft/one\n\nWe won. #war #sad ^a1\n\n#todo We left #plot/death at last.', 'We won.¦We left at last.'],
    ['- [/] We won (mood:: grim) at last.', 'We won at last.'],
    ['mood:: wretched\nWe won [mood:: grim] at last. <% tp.kill() %>', 'We won at last.'],
  ],
  'Pandoc and Quarto': [
    ['## Results {#sec-failure .x}\n\n::: {.callout-warning}\nYes\n:::\n\n:::: danger ::::\nNo.\n::::', 'Results¦Yes¦No.'],
    ['::: {.content-hidden}\nWoe.\n\n::: note\nWar.\n:::\n\nHate.\n:::\nYes.', 'Yes.'],
    ['::: {.content-hidden when-format="pdf"}\nYes.\n:::', 'Yes.'],
    ['# Preface {-}\n\nThey were [so *glad*]{.mark lang="en"}. ![Wreck](a.png){width=50%}', 'Preface¦They were so glad.'],
    ['We won [see @grief2019; -@war, pp. 3-4][@woe]. So say @death_2020 [p. 3] and @fig-wreck.', 'We won.¦So say and.'],
    ['As @woe2019 argues, we won [@Tom] [cf. @war, ch. iv] [@{a b}] [see, e.g., @woe2019, my italics], according to @grief2020a.', 'As argues, we won, according to.'],
    ['So $n log n$, $dx dy$, $a + bc$ and $$x \\text{ if sad}$$ hold.', 'So,, and hold.'],
    ['He^[A [sad] man.] left.^[In May.] We stayed.', 'He left.¦In May.¦We stayed.'],
    ['H~2~O came 1^st^ \\cite{woe} (\\@ref(fig:war)).\n\n\\newpage\n\n[TOC]', 'H2O came 1st.'],
    ['It was [bad]{.deletion author="A"}[good]{.insertion author="A"}.', 'It was good.'],
  ],
  CriticMarkup: [
    ['She was {--sad--}{++_glad_++}.{>>Awful. Cut it.<<} He {~~snarled~>wagged~~}.', 'She was glad.¦He wagged.'],
    ['{==We won.==}{>>Did we?<<} {--Hate.\n\nWar.--} {++Yes.\n\nNo.++}', 'We won.¦Yes.¦No.'],
    ['{~~Hate.\n\nWar.~>Peace.~~}', 'Peace.'],
  ],
  'strike-outs': [['It was ~~bad. So *bad*~~ <del>vile</del> <s>grim</s> ~~sad ~~good.', 'It was good.']],
  templates: [
    ['{{< figure\n  src="wreck.jpg" >}}\n\n{% include war.html a="{{ b }}" %}\nYes, {{ page.woe }}.', 'Yes,.'],
    ['{{% note %}}Yes.{{% /note %}} {# Hate. #}\n\n{% comment %}\n\nWar.\n\n{% endcomment %}', 'Yes.'],
    ['{{< highlight go >}}\nkill()\n\nWoe\n{{< /highlight >}}\nSee [it]({{< ref "war" >}}).\n{: .grim}', 'See it.'],
    ['!!! danger "A note"\n\n    We won.\n\n:::warning[Mind]\nYes.\n:::\n\n:::danger Look\nNo.\n:::', 'A note¦We won.¦Mind¦Yes.¦Look¦No.'],
  ],
  MDX: [
    ['<Tabs>\n\nWe<BR>won <span>at\n\nlast.</span>\n\n</Tabs>', 'We won at¦last.'],
    ["import Woe from './woe';\nimport {\n  War,\n} from 'war'\nexport const a = {\n  b: 'Hate',\n\n  c: 1,\n};\n\n\tWe won.", 'We won.'],
    ['<Note kind={a > b ? "woe" : { c }}>We won.</Note> {/* Hate. */}\n\n<Tabs\n  a="war"\n>\nYes.\n</Tabs>', 'We won.¦Yes.'],
  ],
};

describe.each(Object.entries(DIALECTS))('%s', (_, cases) => {
  it.each(cases)('reads %j', (source, expected) => {
    expect(read(source)).toBe(expected);
    expect(read(source.replaceAll('\n', '\r\n'))).toBe(expected);
  });
});

it.each([
  'I am 100%% sure, and 50%% glad.',
  'import duties rose, and\nexport figures fell.',
  'If a == b and c == d, we are #1 and #blessed',
  '#MeToo changed it all.',
  'Thanks, @ana, see you @ 5 [or so] ^_^',
  'It took ~5 or ~6 hours {I think}.',
  'Save it in C:\\input or \\Users.',
  'He said [[sic, and left.',
  'He said:: never again.',
  '[Tom]: Never.',
  'We stayed @home2024 and wept.',
  'She glared [at him @Tom] and [@Ana you owe 5] left [see you @home].',
  '<sigh> It rained <Groan> again.',
  'It cost $5 and I hated paying 10$ more.',
  'It was $$ and awful, not $$ and good.',
  'She thought <Run for your life> at him.',
])('leaves %j as it is', (prose) => {
  expect(read(prose)).toBe(prose.replace('\n', ' '));
});

it('keeps sentences between stray braces, and an escaped definition', () => {
  expect(read('He typed {{ and wept. Then }} came.\n\n[Note\\]: sad')).toBe(
    'He typed {{ and wept.¦Then }} came.¦[Note]: sad',
  );
});

it('finds no markup in code or after a backslash', () => {
  expect(read('Type `%%` or `<!--` now.\n\nThen \\%% and `{--` win.')).toBe('Type or now.¦Then %% and win.');
});

it('keeps markup balanced in a range, and through a rewrite', () => {
  const source = '{~~He~>She~~} left [[Ida|her]] sadly %%why?%% at ==dawn.==';
  expect(readProse(source, 'markdown')).toMatchObject([{ start: 0, end: source.length }]);
  expect(splice(excerptOf(source, 'markdown'), 'She met her sadly at dawn.')).toBe(source.replace('left', 'met'));
});

describe('an indented line', () => {
  it.each([
    '“No…”',
    'O’Neil left.',
    'Twenty-one men died',
    'It cost $5, and he wept.',
    '$5 was all she had.',
    '—No.',
    '"...and"',
    '…and then?',
    '1984 was a bad year.',
    'OK.',
    'MR. HALE came in and',
    'Émile wrote x = 2 on the board.',
    'and so it was that we came to the',
  ])('%j is prose', (line) => {
    expect(read(`Yes.\n\n\t${line}`).replaceAll('¦', ' ')).toBe(`Yes. ${line}`);
  });

  it('may have markup', () => {
    expect(read('\t[[Ida]] {--hated--}{++loved++} <i>it</i>. %%Why?%%')).toBe('Ida loved it.');
  });

  it.each([
    'npm install hate',
    '$ kill it',
    'Hate.kill(all)',
    'SELECT woe FROM war',
    '"a": "Hate",',
    '// Kill it.',
    'x = 1.',
    'cd ..',
  ])('%j is code', (line) => {
    expect(read(`Yes.\n\n    ${line}`)).toBe('Yes.');
  });
});

describe('a line of tildes', () => {
  it.each(['\n\n~~~\n\n', '\n~~~\n', '\n\n~~~~~~~\n\n', '\n\n~~~*~~~\n\n', '\n\n~~~oOo~~~\n\n'])(
    '%j breaks a scene',
    (rule) => {
      const source = ['She was glad.', 'She wept.', '“No.”', 'It ended.'].join(rule);
      expect(readProse(source, 'markdown').map(({ scene }) => scene)).toEqual([0, 1, 2, 3]);
    },
  );

  it.each(['~~~\nnpm install hate\n~~~', '~~~\n\nkill(all);\n~~~', '~~~ text\nShe wept.\n~~~'])(
    '%j is code',
    (code) => {
      expect(read(`Yes.\n\n${code}\n\nNo.`)).toBe('Yes.¦No.');
    },
  );
});

describe.each(['text', 'markdown'])('BBCode in %s', (format) => {
  const texts = (source) => readProse(source, format).map(({ text }) => text);

  it.each([
    'We [B][i]won[/i][/B] [s]nothing [/s]at [color=red]last[/color]. [url=https://a.org/war]Yes.[/url]',
    '[quote="Grim, post: 12"]We won at last.[/quote]Yes. [img]https://a.org/war.png[/img][code]kill()[/code]',
    '[center][i]We won at last.\n\nYes.[/i][/center]',
    '[list]\n[*]We won at last.\n[*] Yes.\n[/list]',
  ])('is left out of %j', (source) => {
    expect(texts(source)).toEqual(['We won at last.', 'Yes.']);
  });

  it.each(['[s]he said [quote] that [I] was [left] out.', '[b] Rest a while.'])('is not found in %j', (prose) => {
    expect(texts(prose)).toEqual([prose]);
  });
});
