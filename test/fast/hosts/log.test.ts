import { expect, it } from 'vitest';
import { CancelledError, InputError, ModelMissingError, NoAnswerError } from '../../../src/base/errors';
import { logFailure } from '../../../src/base/log';

function linesFor(...errors) {
  const lines = [];
  for (const error of errors) logFailure({ error: (line) => lines.push(line) }, 'It', error);
  return lines;
}

it('gives the kind and place of a failure that may quote a document, and never its message', async () => {
  const quoting = [
    await (async () => JSON.parse('{"secret": secret}'))().catch((error) => error),
    new InputError('There is no column "secret".'),
    new Error('One line\n    at secret (secret:1:2)'),
  ];
  const lines = linesFor(...quoting, 'secret');
  expect(lines.map((line) => /^It failed: (\w+)\n +at /.exec(line)?.[1])).toEqual([
    'SyntaxError',
    'InputError',
    'Error',
    'Error',
  ]);
  expect(lines.join()).not.toContain('secret');
});

it("gives Undertone's own wording once, and passes over what is routine", () => {
  const error = new ModelMissingError('The small model is not installed.');
  expect(linesFor(error, error, new CancelledError(), new NoAnswerError())).toEqual([
    'It failed: ModelMissingError: The small model is not installed.',
  ]);
});
