import { expect, it } from 'vitest';
import { readProse, skipReasonOf, wordSpans } from '../../../../src/documents/prose/prose';
import { answerOf } from '../../../../src/documents/table/answers';

it.each([
  'Я очень устала. Мы пошли домой.',
  '今日は悲しい。雨が降っている。',
  'Es war schon spät, als sie nach Hause kam. Niemand wartete. Ich bin so traurig.',
  'Je suis très triste ce soir. Elle ne reviendra pas.',
  'El hotel estaba sucio y el personal fue muy grosero con nosotros.',
  'Ik ben niet blij met het eten, want het was koud.',
  'Kemarin kami pergi ke pasar untuk membeli sayuran segar, tetapi hujan turun sangat deras sehingga semua orang pulang lebih awal.',
])('skips each sentence of %s', (paragraph) => {
  expect(skipReasonOf(paragraph)).toBe('not English');
  const [first, ...rest] = readProse(`We left.\n\n${paragraph}`, 'text');
  expect(first).not.toHaveProperty('skipped');
  expect(new Set(rest.map(({ skipped }) => skipped))).toEqual(new Set(['not English']));
});

it.each([
  'I am so sad today.',
  'No leaks, no delays, no complaints.',
  'Die, die, die, old man!',
  'Ah dinnae ken whit ye mean, ma wee lassie.',
  'Dey ain’t gwine ter fin’ us, honey, no suh.',
  'José, Zoë, René, Søren arrived.',
  'She ordered crème brûlée at the café.',
  'He said привет and left.',
  'terrible service rude staff cold food dirty tables slow kitchen awful music never again total waste money avoid place',
  '😡',
])('scores %s', (text) => {
  expect(skipReasonOf(text)).toBeUndefined();
});

it.each([
  'Das war schrecklich.',
  'Ich bin so traurig.',
  'Das Essen war kalt und der Kellner war unfreundlich.',
  'Sehr schlecht',
  'Nicht gut!',
  'Muy malo',
  'Pésimo servicio',
  'No me gusta nada.',
  'Très déçu',
  "C'était nul.",
  'Ottimo servizio',
  'Não gostei',
  'Heel slecht',
  'Schrecklich',
])('skips %s among English sentences, and as a row', (sentence) => {
  const read = readProse(
    `She opened the letter and read it. ${sentence.replace(/(?<![.!])$/, '.')} Then she wept.`,
    'text',
  );
  expect(read.map(({ skipped }) => skipped)).toEqual([undefined, 'not English', undefined]);
  expect(answerOf(sentence, 'english').skipped).toBe('not English');
});

it.each([
  'Los Angeles',
  'Mala smiled.',
  'Tut, tut!',
  'La la la',
  'No war',
  'Chili con carne',
  'Lovely parfait',
  'Great food, gracias',
  'Merci beaucoup, great stay',
  'OS non responsive',
  'Van der Berg died.',
])('takes the row %s for English', (row) => {
  expect(answerOf(row, 'english').skipped).toBeUndefined();
});

it.each([
  ['𝐈 𝐡𝐚𝐭𝐞 𝘵𝘩𝘪𝘴. 𝑆𝑜 𝑚𝑢𝑐ℎ!', ['I hate this.', 'So much!'], ['𝐈', '𝐡𝐚𝐭𝐞', '𝘵𝘩𝘪𝘴', '.']],
  ['Ｉ　ｌｏｖｅ　ｉｔ！ Ⓨⓔⓢ', ['I love it!', 'Yes'], ['Ｉ', 'ｌｏｖｅ', 'ｉｔ', '！']],
])('reads %s as plain letters', (source, texts, words) => {
  const read = readProse(source, 'markdown');
  expect(read.map(({ text, skipped }) => skipped ?? text)).toEqual(texts);
  expect(wordSpans(read[0]).map(({ start, end }) => source.slice(start, end))).toEqual(words);
});

it('names what else cannot be scored', () => {
  expect(['', ' \n', '?!', '12.5'].map(skipReasonOf)).toEqual(['empty', 'empty', 'no words', 'no words']);
});
