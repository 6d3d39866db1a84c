import { EventEmitter } from 'node:events';
import { expect, it } from 'vitest';
import { connectTo, serializationFor } from '../../../../src/hosts/rpc/channel';

it('avoids the advanced channel where Node can misread it', () => {
  const versions = ['20.18.1', '20.19.0', '21.7.3', '22.12.0', '22.15.0', '23.5.0', '24.0.0'];
  expect(versions.filter((version) => serializationFor(version) === 'json')).toEqual([
    '20.18.1',
    '21.7.3',
    '22.12.0',
    '23.5.0',
  ]);
});

it('carries typed arrays and NaN over JSON, and refuses a function', async () => {
  const ends = [new EventEmitter(), new EventEmitter()];
  const [parent, child] = ends.map((end, at) => {
    const send = (message) => ends[1 - at].emit('message', JSON.parse(JSON.stringify(message)));
    const connection = connectTo(Object.assign(end, { send }), 'json');
    connection.listen();
    return connection;
  });
  child.onRequest('echo', (given) => given);
  const message = { scores: Float32Array.of(0.5, NaN), missing: NaN, names: new Map([['Zoë', 1]]) };
  expect(await parent.sendRequest('echo', message)).toEqual(message);
  await expect(parent.sendRequest('echo', { onProgress() {} })).rejects.toThrow('could not be cloned');
});
