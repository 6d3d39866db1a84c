import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { book } from '../../../support/book';

const story = (paragraphs, characters = {}) =>
  book({ 'a.md': paragraphs.join('\n\n') }, { characters: new Map(Object.entries(characters)) });
const listed = (field) => (paragraphs, characters?) =>
  story(paragraphs, characters)
    .sentences.map((sentence) => sentence[field] ?? '-')
    .join();
const [speakers, about] = [listed('speaker'), listed('about')];
const cast = (paragraphs, characters?) =>
  Object.fromEntries(story(paragraphs, characters).characters.map(({ name, aliases }) => [name, aliases.toSorted()]));

describe('speakers', () => {
  it.each([
    ['“', '”'],
    ['"', '"'],
    ['‘', '’'],
    ["'", "'"],
    ['«', '»'],
  ])('come from tags, and then from turns, in %s%s', (open, close) => {
    const lines = ['<Come in,> said Mara.', '<No,> Ivo said.', '<Two minutes?>', '<It is late.>', 'The door shut.'];
    expect(speakers(lines.map((line) => line.replace('<', open).replace('>', close)))).toBe('Mara,Ivo,Mara,Ivo,-');
  });

  it('come from a pronoun that fits only one of those present', () => {
    const scene = ['“Tea?” asked Mrs. Lund.', '“Yes,” said Mr. Oke.', 'It was hot.', '“Sugar?” she asked.'];
    expect(speakers(scene)).toBe('Mrs. Lund,Mr. Oke,-,Mrs. Lund');
  });

  it('come from who acts in the paragraph', () => {
    const scene = ['Anna nodded.', 'Peter frowned. “We are late.”', 'Anna picked up her coat. “Then drive.”'];
    expect(speakers(scene)).toBe('-,-,Peter,-,Anna');
  });

  it('stay the same through a speech of several paragraphs, wherever its tag is', () => {
    const speech = ['“It began in May.', '“The ship came in June,” said Ivo. “Nobody met it.', '“That is all.”'];
    expect(speakers(['“Tell me,” said Mara.', ...speech, '“I see.”'])).toBe('Mara,Ivo,Ivo,Ivo,Ivo,Mara');
  });

  it('are two in a paragraph that has two tags', () => {
    expect(speakers(['“Yes,” said Mara. “No,” said Ivo.'])).toBe('Mara,Ivo');
  });

  it('keep a title with its name, and a relation with its owner', () => {
    expect(speakers(['“Yes,” said Mr O’Connor.', '“No,” said Mr Henchy.', '“Go,” said his wife.'])).toBe(
      "Mr O’Connor,Mr Henchy,Mr Henchy's wife",
    );
  });

  it('are unknown where nothing says, and a title in quotation marks is no speech', () => {
    expect(speakers(['“Who is there?”', 'She read “The Tempest” twice.'])).toBe('unknown,-');
  });

  it('come from a script’s cues, which are taken whole', () => {
    const script = '\nTitle: Rain\n\nINT. HALL - DAY\n\nRain falls.\n\nMAN (V.O.)\n(softly) Come in.\n\nOLD MAN\nNo.\n';
    expect(book({ 'a.fountain': script }).sentences.map(({ speaker, about }) => [speaker, about])).toEqual([
      [undefined, undefined],
      ['MAN', 'MAN'],
      ['OLD MAN', 'OLD MAN'],
    ]);
  });
});

describe('whose feeling a sentence carries', () => {
  it('follows pronouns, and leaves the weather to nobody', () => {
    const scene = [
      'The rain fell on the town.',
      'Nora sat down. She could not stop shaking.',
      'Tom waited. He hated this.',
    ];
    expect(about(scene)).toBe('-,Nora,Nora,Tom,Tom');
  });

  it('is someone who is so far only named as a daughter', () => {
    expect(about(['Nora’s father had the radio on when she came in.', '“Hello,” she said.'])).toBe(
      "Nora's father,Nora",
    );
  });

  const told = ['I sat down.', '“Well, Hal?” said Mara.', '“No,” I said.', '“You must, Hal.”', 'I was ashamed.'];

  it('is the narrator, by the name to which he answers', () => {
    expect([about(told), cast(told).Hal]).toEqual(['Hal,Mara,Hal,Mara,Hal', ['I']]);
  });

  it('is each chapter’s own narrator', () => {
    const swapped = told.map((line) => line.replace(/Hal|Mara/g, (name) => (name === 'Hal' ? 'Mara' : 'Hal')));
    expect(about(['# Chapter 1', ...told, '# Chapter 2', ...swapped])).toBe(
      'Hal,Mara,Hal,Mara,Hal,Mara,Hal,Mara,Hal,Mara',
    );
  });
});

describe('names', () => {
  const acting = (...names) => names.map((name) => `${name} nodded. The hour passed.`);

  it.each([
    ['Sir Henry', 'Sir Henry Baskerville'],
    ['Mary', 'Mary Lennox', 'Miss Mary'],
    ['Holmes', 'Mr. Holmes', 'Sherlock Holmes'],
    ['Laurent', 'Monsieur Laurent', 'Mr. Laurent'],
    ['Okafor', 'Dr. Okafor'],
  ])('%s is %s', (name, ...others) => {
    expect(cast([`“Yes,” said ${name}.`, ...acting(name, ...others)])).toEqual({ [name]: others.toSorted() });
  });

  it.each([
    ['Mr. Lund', 'Mrs. Lund'],
    ['Miss Lund', 'Mrs. Lund'],
    ['Mary Lennox', 'Mrs. Lennox'],
    ['Tom Lund', 'Tom Baker'],
  ])('%s is not %s', (...names) => {
    expect(Object.keys(cast(acting(...names))).toSorted()).toEqual(names.toSorted());
  });

  it('keeps apart a father and a son who talk to each other', () => {
    const talk = ['“Come,” said Mr. Emerson.', '“No,” said George Emerson.', '“Do,” said Mr. Emerson.'];
    expect(speakers(talk)).toBe('Mr. Emerson,George Emerson,Mr. Emerson');
  });

  it('offers a doubtful one, until the writer has decided', () => {
    const scene = acting('Susan Sowerby', 'Susan Sowerby', 'Mrs. Sowerby');
    const offers = (characters?) => story(scene, characters).characters.flatMap(({ doubtful }) => doubtful);
    expect([offers(), offers({ 'Susan Sowerby': ['Mrs. Sowerby'] }), offers({ 'Mrs. Sowerby': [] })]).toEqual([
      ['Mrs. Sowerby'],
      [],
      [],
    ]);
  });

  it('offers a doubtful one to both who may bear it', () => {
    const scene = acting(...Array(7).fill('Martha Sowerby'), 'Susan Sowerby', 'Susan Sowerby', 'Mrs. Sowerby');
    const bearers = story(scene).characters.filter(({ doubtful }) => doubtful.includes('Mrs. Sowerby'));
    expect(bearers.map(({ name }) => name)).toEqual(['Martha Sowerby', 'Susan Sowerby']);
  });

  it('takes no place or everyday word for a person', () => {
    const scene = ['Anna lived in Leeds. Leeds was wet.', 'Rain fell. Things looked bad, as things do in the rain.'];
    expect(Object.keys(cast(scene))).toEqual(['Anna']);
  });
});

describe('the writer’s corrections', () => {
  const scene = ['“Yes,” said Lizzy.', '“No,” said Elizabeth.', '“Oh,” said the maid.'];

  it('merge names, and give one to nobody', () => {
    expect([speakers(scene), speakers(scene, { Elizabeth: ['Lizzy'], unknown: ['the maid'] })]).toEqual([
      'Lizzy,Elizabeth,the maid',
      'Elizabeth,Elizabeth,unknown',
    ]);
  });

  it('part names that were merged', () => {
    const names = ['“Yes,” said Mary. Mary sighed.', 'The hour passed.', '“No,” said Mary Lennox.'];
    expect(speakers(names, { 'Mary Lennox': [] })).toBe('Mary,-,-,Mary Lennox');
  });

  it('name the narrator', () => {
    expect(about(['I sat down.', '“No,” I said.'], { Esther: ['I'] })).toBe('Esther,Esther');
  });

  it('give Colin all that he had, and all that the boy had', () => {
    const talk = [
      '“Who are you?” said the boy.',
      '“I am Mary,” said Mary.',
      '“I am ill,” said Colin.',
      '“Go,” the boy said.',
      '“Why?”',
      '“I am tired.”',
    ];
    expect(
      speakers(talk, { Colin: ['the boy'] })
        .split(',')
        .filter((_, at) => at !== 4),
    ).toEqual(['Colin', 'Mary', 'Colin', 'Colin', 'Colin']);
  });
});

it('gives every sentence of any text to a listed character or to nobody, and counts it once', () => {
  const words = ['“', '”', '"', '‘', '’', '. ', ', ', '\n\n', '\n\n---\n\n', '—', "'s "].concat(
    ['Mara', 'Mr.', 'Oke', 'said', 'she', 'I', 'the', 'boy', 'her', 'father', 'constructor', 'unknown', 'Ünal'].map(
      (word) => `${word} `,
    ),
  );
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...words), { maxLength: 80, size: 'max' }), (parts) => {
      const { sentences, characters } = story([parts.join('')]);
      const owners = sentences.flatMap((sentence) => sentence.about ?? sentence.speaker ?? []);
      const counts = Object.fromEntries(owners.map((name) => [name, owners.filter((other) => other === name).length]));
      expect(Object.fromEntries(characters.map(({ name, sentences: count }) => [name, count]))).toEqual(counts);
    }),
    { seed: 19, numRuns: 150 },
  );
});
