import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BytePairs } from '../../../../src/models/runtime/byte-pairs';
import { testEngine } from '../../../support/models';

const engine = testEngine();
const bytes = readFileSync(join(engine.store.backboneFolder('small'), 'tokenizer.json'));
const definition = JSON.parse(bytes.toString());
const library = new Tokenizer({ ...definition, added_tokens: [] }, {});
const pairs = new BytePairs(bytes);
const ALL = Object.values<number>(definition.model.vocab);

const encoded = (text: string) => library.encode(text, { add_special_tokens: false }).ids;
const decoded = (tokens: number[]) => library.decode(tokens, { clean_up_tokenization_spaces: false });
const differing = (texts: string[]) => texts.filter((text) => pairs.encode(text).join() !== encoded(text).join());

describe("byte pairs, beside Hugging Face's library", () => {
  it('read and write every token alike', () => {
    expect(ALL.filter((token) => pairs.decode([token]) !== decoded([token]))).toEqual([]);
    expect(differing(ALL.map((token) => decoded([token])))).toEqual([]);
    expect(pairs.specialCount).toBe(definition.added_tokens.length);
  });

  it('encode prose alike', () => {
    expect(differing(engine.files.corpus().map(({ text }) => text))).toEqual([]);
  });

  it('encode and decode any text alike', () => {
    const awkward = fc.constantFrom(...' \n\t\r"\\\'-=.aes01²٣é😀\0\x04\uFEFF', '\uD800', "'ll", '<|endoftext|>');
    const token = fc.constantFrom(...ALL).map((each) => decoded([each]));
    const texts = [awkward, token, 'binary' as const].map((unit) => fc.string({ unit, maxLength: 60, size: 'max' }));
    fc.assert(
      fc.property(fc.oneof(...texts), (text) => {
        const tokens = pairs.encode(text);
        expect(tokens).toEqual(encoded(text));
        expect(pairs.decode(tokens.slice(1))).toBe(tokens.length > 1 ? decoded(tokens.slice(1)) : '');
      }),
      { numRuns: 3000 },
    );
  });

  it('encode long runs alike', () => {
    const letters = engine.files.corpus().map(({ text }) => text.replace(/[^a-z]/g, ''));
    expect(
      differing([letters.join('').slice(0, 20_000), ...[' ', 'a', '-', 'ha'].map((run) => run.repeat(5001))]),
    ).toEqual([]);
  });
});
