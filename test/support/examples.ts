const WHO = ['I', 'We', 'My brother', 'My aunt', 'The neighbours', 'Our teacher'];
const LONGING = [
  'found old photographs and remembered our childhood',
  'talked fondly of the summers long ago',
  'heard a song that brought back school days',
  'visited the house where we grew up',
  'missed the good old days',
];
const OTHER = [
  'paid the gas bill this morning',
  'shouted at a careless driver',
  'won a prize at work today',
  'felt afraid of the operation',
  'ordered a new kitchen table',
];

/** Sixty model-written examples of nostalgia, half of them without it. */
export const EXAMPLES = WHO.flatMap((who) =>
  [OTHER, LONGING].flatMap((deeds, label) => deeds.map((deed) => ({ text: `${who} ${deed}.`, label }))),
);
export const EXAMPLES_CSV = `text,mood\n${EXAMPLES.map(({ text, label }) => `${text},${label ? 'Nostalgic' : 'other'}\n`).join('')}`;

export const WISTFUL = 'Those old toys took me back to when I was a little boy.';
export const PLAIN = 'The invoice is due on Friday.';

export const KEY_SCENE =
  'Mara and Owen were in the kitchen. Mara put the key in the drawer. Then Mara left the house. The tap dripped. Owen moved the key to his coat.';
export const KEY_STATEMENTS = ['The key is in the drawer.', 'The key is in the coat.'];
