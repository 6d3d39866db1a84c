import { expect, it } from 'vitest';
import { systemFolder } from '../../../../src/models/store/layout';

it.each([
  ['linux', { XDG_CACHE_HOME: '/cache', XDG_DATA_HOME: '/data' }, '/cache/undertone', '/data/undertone'],
  ['linux', { XDG_CACHE_HOME: 'relative', XDG_DATA_HOME: '' }, '/ann/.cache/undertone', '/ann/.local/share/undertone'],
  ['darwin', {}, '/ann/Library/Caches/undertone', '/ann/Library/Application Support/undertone'],
  ['win32', { LOCALAPPDATA: 'D:\\Local', APPDATA: 'D:\\Roaming' }, 'D:\\Local\\undertone', 'D:\\Roaming\\undertone'],
  ['win32', {}, '\\ann\\AppData\\Local\\undertone', '\\ann\\AppData\\Roaming\\undertone'],
])('finds the cache and the data folder on %s with %j', (platform, env, ...folders) => {
  expect(['cache', 'data'].map((kind) => systemFolder(kind, env, platform, '/ann'))).toEqual(folders);
});
