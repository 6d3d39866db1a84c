import type { Plugin } from 'esbuild';

interface LatePart {
  readonly entry: string;
  /** How it is imported. */
  readonly path: RegExp;
  /** Those that are imported. Without any, it is already `require`d only when it is needed. */
  readonly functions?: readonly string[];
}

/** Large, and not needed for a first band. Each is a bundle of its own in dist, so it must share no class or state. */
export const LATE_PARTS: Record<string, LatePart> = {
  'part-fan-chart.js': {
    entry: 'src/features/hints/charts/fan-chart.ts',
    path: /\/hints\/charts\/fan-chart$/,
    functions: ['fanChartSvg'],
  },
  'part-languages.js': { entry: 'node_modules/franc-min/index.js', path: /^franc-min$/, functions: ['francAll'] },
  'part-encodings.js': { entry: 'node_modules/iconv-lite/encodings/index.js', path: /^\.\.\/encodings$/ },
};

/** Leaves the late parts out of a bundle, which then loads each at its first use. Node parses all of a file as it starts. */
export const withLateParts: Plugin = {
  name: 'late-parts',
  setup(build) {
    const namespace = 'late-part';
    for (const [file, { path }] of Object.entries(LATE_PARTS))
      build.onResolve({ filter: path }, () => ({ path: file, namespace }));
    build.onResolve({ filter: /^/, namespace }, ({ path }) => ({ path, external: true }));
    build.onLoad({ filter: /^/, namespace }, ({ path: file }) => {
      const part = `require('./${file}')`;
      const callers = LATE_PARTS[file]?.functions?.map(
        (name) => `export const ${name} = (...given) => ${part}.${name}(...given);`,
      );
      return { contents: callers?.join('\n') ?? `module.exports = ${part};` };
    });
  },
};
