import { expect, it } from 'vitest';
import manifest from '../../../../package.json';
import { EMOTIONS } from '../../../../src/emotion/emotions';
import { GENRES } from '../../../../src/emotion/reference';

const settings = manifest.contributes.configuration.properties;

it('offers the emotions and genres that the reader has', () => {
  expect(settings['undertone.emotion'].anyOf[0].enum).toEqual(EMOTIONS);
  expect(settings['undertone.compareWith'].enum).toEqual(GENRES);
});

it('starts for every kind of prose', () => {
  expect(manifest.activationEvents).toEqual(
    expect.arrayContaining(['markdown', 'plaintext', 'latex', 'fountain'].map((id) => `onLanguage:${id}`)),
  );
});

it('lets no workspace choose where models come from', () => {
  const guarded = Object.keys(settings).filter((key) => key.startsWith('undertone.model.'));
  expect(manifest.capabilities.untrustedWorkspaces.restrictedConfigurations).toEqual(guarded);
  expect(guarded.map((key) => settings[key].scope)).toEqual(['machine', 'machine']);
});
