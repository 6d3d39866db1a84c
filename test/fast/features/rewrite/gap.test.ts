import { expect, it } from 'vitest';
import { ProseDocument } from '../../../../src/documents/prose/prose-document';
import { excerptOf } from '../../../../src/features/rewrite/excerpt';
import { Gap } from '../../../../src/features/rewrite/gap';
import { passageAt } from '../../../../src/features/rewrite/places';

/** ▮ is the cursor. */
function gapIn(marked) {
  const [source, cursor] = [marked.replace('▮', ''), marked.indexOf('▮')];
  const {
    start,
    end,
    frame,
    gap: offset,
  } = passageAt(new ProseDocument(source, 'markdown'), { start: cursor, end: cursor });
  if (offset === undefined) return undefined;
  const gap = new Gap(excerptOf(source.slice(start, end), 'markdown', frame), offset);
  return { gap, fill: (ending) => source.slice(0, start) + gap.filledWith(ending) + source.slice(end) };
}

it.each([
  [
    'She sat and felt ▮ The boat was waiting.',
    'She sat and felt',
    ' cold.',
    'She sat and felt cold. The boat was waiting.',
  ],
  ['She felt ▮The boat left.', 'She felt', ' cold.', 'She felt cold. The boat left.'],
  ['She felt▮\nThe boat left.', 'She felt', ' cold.', 'She felt cold.\nThe boat left.'],
  ['She felt ▮ I left.', 'She felt', ' cold.', 'She felt cold. I left.'],
  ['She felt ▮"Go," he said.', 'She felt', ' cold.', 'She felt cold. "Go," he said.'],
  ['She felt▮.', 'She felt', ' cold!', 'She felt cold.'],
  ['"I have never felt so▮"', '"I have never felt so', ' cold."', '"I have never felt so cold."'],
  ['“Go. I feel so ▮”', 'I feel so', ' cold.', '“Go. I feel so cold.”'],
  ["'I feel so▮'", "'I feel so", " cold.'", "'I feel so cold.'"],
  ['"I feel so▮" she said.', '"I feel so', ' cold."', '"I feel so cold," she said.'],
  ['"I feel so▮," Ana said.', '"I feel so', ' cold."', '"I feel so cold," Ana said.'],
  ['"I feel ▮ Go away. Now."', '"I feel', ' cold."', '"I feel cold. Go away. Now."'],
  ['"I feel ▮ "Go," he said.', '"I feel', ' cold."', '"I feel cold." "Go," he said.'],
  ['"I feel so▮', '"I feel so', ' cold."', '"I feel so cold."'],
  ['*She thought the house was▮*', 'She thought the house was', ' cold.', '*She thought the house was cold.*'],
  ['*It rained. The house was▮*', 'The house was', ' cold.', '*It rained. The house was cold.*'],
  ['**It was ▮ She left.**', 'It was', ' cold.', '**It was cold. She left.**'],
  ['He saw the **house**▮', 'He saw the house', ' burn.', 'He saw the **house** burn.'],
  ['He called it "home"▮', 'He called it "home"', ' once.', 'He called it "home" once.'],
  ['When she saw ▮Tom,', 'When she saw Tom,', ' she ran.', 'When she saw Tom, she ran.'],
])('puts an ending in %j', (marked, opening, ending, result) => {
  const { gap, fill } = gapIn(marked);
  expect([gap.opening, fill(ending)]).toEqual([opening, result]);
});

it.each(['It was noon.▮', 'It ▮was noon.', '▮It was noon.', '"Go.▮" She left.', 'It was Mc▮Coy.', "It was Ana▮'s."])(
  'finds no gap in %j',
  (marked) => expect(gapIn(marked)).toBeUndefined(),
);

it('takes a word for whole once a space or markup follows it', () => {
  const marked = ['Into the ro▮', 'Into the ro▮ It rained.', 'Into the ro ▮', 'Into the *ro*▮'];
  expect(marked.map((each) => gapIn(each).gap.touchesWord)).toEqual([true, true, false, false]);
});
