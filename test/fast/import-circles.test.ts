import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';

const ROOT = join(import.meta.dirname, '..', '..');

/** Each TypeScript file below the folders, with the others that it imports, if only for a type. */
function importsUnder(...folders) {
  const files = folders.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true })
      .filter((name) => name.endsWith('.ts'))
      .map((name) => posix.join(folder, name.replaceAll(sep, '/'))),
  );
  const importsOf = (file) =>
    ts
      .preProcessFile(readFileSync(join(ROOT, file), 'utf8'))
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => posix.join(posix.dirname(file), fileName))
      .flatMap((path) => [`${path}.ts`, `${path}/index.ts`].find((each) => existsSync(join(ROOT, each))) ?? []);
  return new Map(files.map((file) => [file, importsOf(file)]));
}

/** At least one circle for each group of files that reach one another. */
function circlesIn(imports) {
  const [circles, finished] = [[], new Set()];
  const visit = (file, trail) => {
    if (trail.includes(file)) return void circles.push([...trail.slice(trail.indexOf(file)), file].join(' > '));
    if (finished.has(file)) return;
    for (const next of imports.get(file) ?? []) visit(next, [...trail, file]);
    finished.add(file);
  };
  for (const file of imports.keys()) visit(file, []);
  return circles;
}

it('tells a circle from two ways to one file', () => {
  const imports = new Map(Object.entries({ a: ['b', 'c'], b: ['c'], c: [] }));
  expect(circlesIn(imports)).toEqual([]);
  expect(circlesIn(imports.set('c', ['b']))).toEqual(['b > c > b']);
});

it('finds no circle among the files of src', () => {
  const imports = importsUnder('src');
  expect(imports.get('src/models/provider.ts')).toContain('src/models/engine.ts');
  expect(circlesIn(imports)).toEqual([]);
});

it('lets bench import scripts, and not the reverse', () => {
  const between = (from, to) =>
    [...importsUnder(from)].flatMap(([file, imported]) =>
      imported.filter((path) => path.startsWith(`${to}/`)).map((path) => `${file} > ${path}`),
    );
  expect(between('bench', 'scripts')).not.toEqual([]);
  expect(between('scripts', 'bench')).toEqual([]);
});
