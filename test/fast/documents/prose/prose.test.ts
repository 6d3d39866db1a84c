import { describe, expect, it } from 'vitest';
import { formatOfPath, type TextFormat } from '../../../../src/documents/kinds';
import { lineCounter } from '../../../../src/documents/prose/lines';
import { readProse, wordSpans } from '../../../../src/documents/prose/prose';

const texts = (source: string, format: TextFormat) => readProse(source, format).map(({ text }) => text);
const slices = (source: string, format: TextFormat) =>
  readProse(source, format).map(({ start, end }) => source.slice(start, end));
const words = (source: string, format: TextFormat) =>
  readProse(source, format).flatMap((sentence) =>
    wordSpans(sentence).map(({ start, end }) => source.slice(start, end)),
  );

describe.each(['text', 'markdown'] as const)('in %s', (format) => {
  // Each ¦ stands for the space between two sentences.
  it.each([
    'Dr. Okafor left at 5 p.m. on Friday.¦Nobody followed.',
    'We met at 9 a.m.¦Mara was late.',
    'At 9 a.m. Mara rang Prof. J. R. Hale about No. 4.',
    'She lives on Elm St.¦He lives near St. Paul’s.',
    'He joined the U.S. Navy.¦She left the U.K.¦It rained.',
    'Bring fruit, e.g. Bramleys, pears, etc. and a knife.',
    'So did I.¦Mara said no.¦Tom sat.¦Ivo paid $3.50.',
    '“Are you leaving?” Mara asked.',
    '‘Is it over?’ she whispered.',
    '"Run!" Mrs. Hale almost shouted.¦"Now!"',
    '“Why?” I asked.¦“Go!”¦Mara turned away.',
    '“No!”¦She said it twice.¦“No!”¦Ivo said nothing.',
    '“I know.¦I saw it,” he said.¦“Don’t lie.”¦Mara said it was late.',
    '“But I—”¦He stopped.¦“But you—” she began.',
    '“Oh! how cold it is! and how dark!” cried Anne.',
    'What did it matter? and so he went.¦Then, crack! went the rope.',
    'I thought... maybe not.¦It was . . . I forget.¦She waited…¦Nobody came.',
    "'Twas late.¦She ran.¦The boys' dog barked.",
    'He left (why? Nobody knew) at dawn.¦(It was cold.)¦We slept.',
    'great food.¦will be back!¦thanks again',
    'We won! 🎉¦Then it rained :(¦We left.',
    'He typed <|endoftext|> and sighed.',
    'Open notes.txt in Node.js first.¦What?!¦Really.',
  ])('splits %s', (marked) => {
    expect(texts(marked.replaceAll('¦', ' '), format)).toEqual(marked.split('¦'));
  });

  it('splits where a space was forgotten', () => {
    expect(texts('It ended.Then we left!Nobody cared.', format)).toEqual([
      'It ended.',
      'Then we left!',
      'Nobody cared.',
    ]);
  });

  it.each(['\n', '\r\n', '\r', '  \n  '])('joins a hard wrap written %j', (wrap) => {
    const source = `She had never been so${wrap}happy to see rain.`;
    expect(readProse(source, format)).toMatchObject([
      { start: 0, end: source.length, text: 'She had never been so happy to see rain.' },
    ]);
    expect(words(source, format).join(' ')).toBe('She had never been so happy to see rain .');
  });

  it('keeps quotes as typed', () => {
    expect(texts("I don’t trust her. I don't trust her.", format)).toEqual([
      'I don’t trust her.',
      "I don't trust her.",
    ]);
  });

  it.each(['---\ntitle: Grief\n---', '+++\ntitle = "Grief"\n+++', '\uFEFF---\r\n# Sad\r\na: b\r\n\r\nc: Woe.\r\n---'])(
    'leaves out front matter %j',
    (matter) => {
      expect(readProse(`${matter}\nWe laughed all night.`, format)).toMatchObject([
        { text: 'We laughed all night.', scene: 0 },
      ]);
    },
  );

  it.each(['---', '* * *', '⁂', '#', '   *     *     *'])('starts a scene at %j', (rule) => {
    const source = [rule, 'She left.', rule, 'He wept.', rule, rule, 'Dawn came.'].join('\n\n');
    expect(readProse(source, format).map(({ scene }) => scene)).toEqual([0, 1, 2]);
  });

  it('reads cells apart', () => {
    expect(readProse('| A | B |\n|---|:-:|\n| Loved it | Hated it |', format).slice(2)).toMatchObject([
      { text: 'Loved it', kind: 'cell', finished: true },
      { text: 'Hated it', kind: 'cell', finished: true },
    ]);
  });

  it.each(['\n', '\r\n', '\r'])('numbers 200 lines that end in %j', (ending) => {
    const source = `She smiled.${ending}`.repeat(200);
    const lineOf = lineCounter(source);
    expect(readProse(source, format).map(({ start, end, text }) => [lineOf(start), end - start, text])).toEqual(
      Array.from({ length: 200 }, (_, index) => [index + 1, 11, 'She smiled.']),
    );
  });

  it('counts in UTF-16 units', () => {
    expect(readProse('🎉👩‍👩‍👧 We won. Then the roof fell in.', format).map(({ start }) => start)).toEqual([0, 19]);
  });

  it('drops addresses and note numbers', () => {
    const source = 'See https://a.org/hate_(war)?x=_y_&z. Ask kill@b.org now.[12] It helps (www.c.org).';
    expect(texts(source, format)).toEqual(['See.', 'Ask now.', 'It helps.']);
  });

  it('gives no sentence for bare marks and numbers, but one for emoji', () => {
    expect(texts('...\n\n1234.56\n\n?!\n\n😡', format)).toEqual(['😡']);
  });

  it.each([
    ['She opened the', false],
    ['She rang Mr.', false],
    ['“Wait,”', false],
    ['"I never"', false],
    ['- milk', false],
    ['“Wait—”', true],
    ['It was _over._', true],
    ['We won! 🎉', true],
    ['# Grief', true],
  ])('%j is finished: %s', (source, finished) => {
    expect(readProse(source, format)).toMatchObject([{ finished }]);
  });

  it('reads list items apart, without their markers', () => {
    expect(slices('Pack:\n- warm socks\n- a long\n  rope\n\n1. Go up\n2. Come down', format)).toEqual([
      'Pack:',
      'warm socks',
      'a long\n  rope',
      'Go up',
      'Come down',
    ]);
  });

  it.each([
    ['words', `${'and we walked on '.repeat(225)}and then he died`, ' '],
    ['clauses', `${'we walked on and on, '.repeat(900)}and then he died`, ' '],
    ['just over the limit', `${'on '.repeat(333)}he died`, ' '],
    ['one word', `a${'😡'.repeat(9000)}`, ''],
  ])('cuts a run-on of %s and loses nothing', (_, source, joiner) => {
    const sentences = readProse(source, format);
    expect(sentences.map(({ text }) => text).join(joiner)).toBe(source);
    for (const sentence of sentences) {
      expect(sentence.text.length).toBeLessThanOrEqual(1000);
      expect(sentence.text.length).toBeGreaterThan(300);
      expect(sentence.text).not.toMatch(/\p{Surrogate}/u);
      expect(sentence.finished).toBe(sentence !== sentences.at(-1));
    }
  });

  it('cuts a run-on at a clause mark', () => {
    expect(texts(`${'on '.repeat(150)}we went; ${'on '.repeat(250)}we went`, format)[0]).toMatch(/went;$/);
  });

  it('keeps sentences whole in an endless paragraph', () => {
    const found = texts(`${'Mr. Hale walked to the old harbour. '.repeat(2000)}She screamed.`, format);
    expect(found).toHaveLength(2001);
    expect(new Set(found)).toEqual(new Set(['Mr. Hale walked to the old harbour.', 'She screamed.']));
  });

  it.each(['> ', '- ', '[', '![a](', '*a _', '<b>', '`` `', '. ', '(', '|', '\n', '$'])(
    'survives 30,000 of %j',
    (unit) => {
      expect(texts(`${unit.repeat(30_000)}\n\nShe screamed.`, format).at(-1)).toBe('She screamed.');
    },
  );
});

describe('plain text', () => {
  it.each([
    ['Loved it\nHated it', ['Loved it', 'Hated it']],
    ['too slow\nlovely staff\nnever again', ['too slow', 'lovely staff', 'never again']],
    ['Late again\nGreat service!\nCold soup', ['Late again', 'Great service!', 'Cold soup']],
    ['She went to see\nMara at home.', ['She went to see Mara at home.']],
    ['They gave it to\nMr.\nHale and\nMara', ['They gave it to Mr. Hale and Mara']],
    ['She had turned\n40. Nobody came.', ['She had turned 40.', 'Nobody came.']],
    ['• One thing\n• Another', ['One thing', 'Another']],
    ['I _never_ said *that* to snake_case_name or 2*3*4.', ['I never said that to snake_case_name or 2*3*4.']],
  ])('reads %j', (source, expected) => {
    expect(texts(source, 'text')).toEqual(expected);
  });

  it('tells a title line from a wrapped one', () => {
    const body = 'It was late in the autumn of that year when they first met old\nCaptain Hale.';
    expect(slices(`The Harbour\n${body}`, 'text')).toEqual(['The Harbour', body]);
  });

  it('starts a scene at a chapter', () => {
    const source = 'CHAPTER I.\n\nTHE STORM\n\nPart of it fell.\n\nChapter Two: Calm\nIt held.';
    expect(readProse(source, 'text').map(({ kind, scene }) => [kind, scene])).toEqual([
      ['heading', 0],
      ['heading', 0],
      ['prose', 0],
      ['heading', 1],
      ['prose', 1],
    ]);
  });

  it('keeps italics balanced', () => {
    expect(slices('_Ana_ left. It was _all\nover._ _Go. Now._', 'text')).toEqual([
      '_Ana_ left.',
      'It was _all\nover._',
      'Go.',
      'Now.',
    ]);
  });
});

describe('Markdown', () => {
  it.each([
    ['Run `kill_all` and read [the guide](https://example.com/hate[1]).', ['Run and read the guide.']],
    [
      'It was **over.** Then she laughed.[^1] Others did not.',
      ['It was over.', 'Then she laughed.', 'Others did not.'],
    ],
    ['Yes.\n```js\nHate.\n\n~~~\nWar.\n```\nNo.', ['Yes.', 'No.']],
    ['- Yes.\n\n  ~~~\n  Hate.\n\n  ~~~\n\n    Still here.\n\n> ```\n> War.\n\nNo.', ['Yes.', 'Still here.', 'No.']],
    ['Yes.\n\n    kill(all);\n\n\tShe indents her prose.', ['Yes.', 'She indents her prose.']],
    ['<!-- Hate.\n\nWar. -->\nWe <!-- never --> won.', ['We won.']],
    ['<!-- Hate. --> We won\nat last.', ['We won at last.']],
    ['<style>\n\nhate {}\n</style>\n<div><p>One</p><p>Two<br>more <code>kill</code></p></div>', ['One', 'Two more']],
    ['See [it][war] and [this][].\n\n[war]: http://a.b "Hate"\n[this]: <x y>\n  "Woe"', ['See it and this.']],
    [
      'He [laughs] left.[^a][^b]\n\n[^a]: A sad\n    note.\n[^b]: Another.',
      ['He [laughs] left.', 'A sad note.', 'Another.'],
    ],
    ['![A *dead* [bird](x)](a.png) We won <https://a.b/war>.', ['We won.']],
    ['Fish &amp; chips \\*cost\\* $5 or $10&hellip; Fine&#33;', ['Fish & chips *cost* $5 or $10…', 'Fine!']],
    ['So $a_i + b_i$ holds.\n\n$$\nhate\n$$\nYes.', ['So holds.', 'Yes.']],
    ['> [!NOTE]\n> She was\n> > Deep.\n\n> He was\\\n> so\nlazy.', ['She was', 'Deep.', 'He was so lazy.']],
    ['- [x] ~~Cry~~ Laugh\n  - [ ] Sing', ['Laugh', 'Sing']],
    ['## Grief ##\nJoy {#a}\n===\n# Hope {#hope}', ['Grief', 'Joy', 'Hope']],
    ['Intro\na | b\n--|--\nx \\| y | z\n\nc | d', ['Intro', 'a', 'b', 'x | y', 'z', 'c | d']],
    ['It broke. `run` was to blame.', ['It broke.', 'was to blame.']],
  ])('reads %j', (source, expected) => {
    expect(texts(source, 'markdown')).toEqual(expected);
  });

  it.each([
    [
      '**Ana** cannot go. It was **over.** She laughed.[^1]',
      ['**Ana** cannot go.', 'It was **over.**', 'She laughed.'],
    ],
    ['[Ana](a) left. See [*this.*](b "c")', ['[Ana](a) left.', 'See [*this.*](b "c")']],
    ['*She ran. **He** hid.*', ['She ran.', '**He** hid.']],
    ['<i>Ana</i> left. `x` is bad&#33;', ['<i>Ana</i> left.', '`x` is bad&#33;']],
    ['[Not again.](a) Not again.', ['[Not again.](a)', 'Not again.']],
  ])('gives balanced spans in %j', (source, expected) => {
    expect(slices(source, 'markdown')).toEqual(expected);
  });

  it('maps each word to its source', () => {
    expect(words('> **Caf&eacute;** &amp; [un*kind*](x)\n> `y` men\\!', 'markdown')).toEqual([
      'Caf&eacute;',
      '&amp;',
      'un*kind',
      'men',
      '\\!',
    ]);
  });
});

it('knows a format by its path', () => {
  expect(['a.MD', 'b.markdown', 'md', 'a.md/b.txt'].map(formatOfPath)).toEqual([
    'markdown',
    'markdown',
    'text',
    'text',
  ]);
});
