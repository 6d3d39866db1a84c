import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import manifest from '../../../package.json';
import { formatOfName, FORMATS, PROSE_LANGUAGES, TABLE_EXTENSIONS, TEXT_FORMATS } from '../../../src/documents/kinds';

const { menus, keybindings, configuration } = manifest.contributes;
const LANGUAGES = [...PROSE_LANGUAGES.keys()].sort();
const choicesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, choices]) => choices.split(/[|,]/).sort());

it('starts the extension for every language of prose', () => {
  expect(manifest.activationEvents).toEqual(expect.arrayContaining(LANGUAGES.map((id) => `onLanguage:${id}`)));
});

it('has the menus list languages only where the extension may not have started, and then all of them', () => {
  const { 'explorer/context': explorer, ...others } = menus;
  expect(JSON.stringify([others, keybindings])).not.toMatch(/LangId =/);
  expect(choicesIn(JSON.stringify(explorer), /LangId =~ \/\^\((.*?)\)/g)).toEqual([LANGUAGES]);
});

it('offers to analyze every table that can be read', () => {
  // Most JSON files are no tables, so their menus are left alone.
  const readable = TABLE_EXTENSIONS.filter((extension) => !['xls', 'json'].includes(extension)).sort();
  expect(choicesIn(JSON.stringify(menus), /resourceExtname =~ .*?\((.*?)\)/g)).toEqual([readable, readable]);
});

it('gives hints by default to some files of every format, and to no others', () => {
  const extensions = choicesIn(configuration.properties['undertone.files.include'].default.join(), /\{(.*?)\}/g).flat();
  expect([...new Set(extensions.map((extension) => formatOfName(`a.${extension}`)))].sort()).toEqual(
    TEXT_FORMATS.filter((format) => FORMATS[format].extensions.length > 0).sort(),
  );
});

it("is what the library's types offer", () => {
  const [, union] = /format\?: (.*);/.exec(readFileSync('src/hosts/library/api.ts', 'utf8'));
  expect(union.match(/\w+/g)).toEqual(TEXT_FORMATS);
});
