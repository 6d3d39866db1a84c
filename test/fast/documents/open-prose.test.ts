import { expect, it } from 'vitest';
import { openProse } from '../../../src/documents/open-prose';

it.each([
  ['a.rtf', '', /^a\.rtf is an RTF document.* \.?\(\.docx\)/],
  ['a.ODT', 'PK\x03\x04', /OpenDocument/],
  ['a.doc', '', /\.docx/],
  ['a.epub', '', /e-book/],
  ['a.pages', '', /Export/],
  ['a.adoc', '= A Week Away', /Markdown/],
  ['a.rst', '', /Pandoc/],
  ['a.org', '', /Pandoc/],
  ['a.nwd', '', /novelWriter.*Build/],
  ['a.fdx', '', /Final Draft/],
  ['a.txt', '{\\rtf1\\ansi', /RTF/],
  ['standard input', '\n<!DOCTYPE html>\n<p>Hi.', /web page/],
  ['script', '<?xml version="1.0"?>\n<FinalDraft>', /XML/],
])('refuses %s, and says what to save it as', (name, content, message) => {
  expect(() => openProse(Buffer.from(content), name, {})).toThrow(message);
});

it('reads any text in the format that the user names', () => {
  expect(openProse('<html>Hi.', 'a.html', { as: 'markdown' })).toEqual({ source: '<html>Hi.', format: 'markdown' });
  expect(openProse('WEBVTT\n', 'a.txt', { as: 'text' }).format).toBe('text');
});

it.each(['notes', 'a.log', 'example.org.txt'])('reads %s as plain text', (name) => {
  expect(openProse('<3 you.', name, {}).format).toBe('text');
});
