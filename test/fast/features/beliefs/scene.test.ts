import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ProseDocument } from '../../../../src/documents/prose/prose-document';
import { sceneAt } from '../../../../src/features/beliefs/scene';

const suggested = (source, format = 'markdown') =>
  sceneAt(new ProseDocument(source, format), { start: source.length, end: source.length }).suggestions;

it('suggests the names and the plain statements of a scene', () => {
  const { characters, statements } = suggested(
    '# Tea\n\nRain fell on Monday. I met Mrs. Okoro and Ivo. "The gate is locked," said Ivo. The rain was cold, and he had gone.',
  );
  expect(characters).toEqual(['I', 'Ivo', 'Mrs. Okoro']);
  expect(statements).toEqual(['The gate is locked.', 'The rain was cold.']);
});

it("offers the people of the manual's scene", () => {
  expect(suggested(readFileSync('docs/scene.md', 'utf8')).characters).toEqual(['Tomas', 'Ines']);
});

it.each([
  ['Rain soaked her coat. Rain ran down the glass. Thunder growled. Ines waited.', ['Ines']],
  ['Upstairs, doors banged. Onions hissed in the pan. Suddenly Mara laughed.', ['Mara']],
  ['On Monday Anna flew to Lisbon. "Forty pounds," she said. It was cold in Leeds.', ['Anna']],
  ['"Come in," said Rain.', ['Rain']],
  ['Wanjiru hid the key in her boot. Later that day Sipho dusted the shelf.', ['Wanjiru', 'Sipho']],
  ['Maeve showed Oisin a jar marked Honey. Mei-Lin laughed.', ['Maeve', 'Oisin', 'Mei-Lin']],
  ['Tariq and Helen finished the forms.', ['Tariq', 'Helen']],
  ['"I know," said Oisin. Ines left.\n\n* * *\n\nOisin opened the door.', ['Oisin']],
])('offers only the people of: %s', (source, people) => {
  expect(suggested(source).characters).toEqual(people);
});

it("offers a script's speakers", () => {
  const script = 'INT. HALL - DAY\n\nRain falls.\n\nOLD MAN\nI am late.\n\nNOOR\nYou are.\n';
  expect(suggested(script, 'fountain').characters).toEqual(['OLD MAN', 'NOOR']);
});
