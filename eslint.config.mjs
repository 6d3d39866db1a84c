import { isBuiltin } from 'node:module';
import { dirname, join, relative, resolve, sep } from 'node:path';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

const SOURCE = join(import.meta.dirname, 'src');

const METHODS = [
  'text',
  'formats',
  'analysis',
  'book',
  'statistics',
  'tables',
  'learning',
  'probing',
  'writing',
  'beliefs',
];

/** What each part of src/ may import besides itself and core. */
const MAY_IMPORT = {
  core: [],
  text: [],
  formats: ['text'],
  analysis: ['text'],
  writing: ['text', 'analysis'],
  book: ['text', 'analysis'],
  statistics: [],
  tables: ['text', 'analysis', 'statistics'],
  learning: ['statistics', 'tables'],
  probing: ['statistics', 'tables'],
  beliefs: ['writing'],
  convert: [],
  runtime: [],
  store: [],
  engine: [...METHODS, 'convert', 'runtime', 'store'],
  project: ['formats'],
  charts: [],
  report: ['charts', 'analysis', 'tables'],
  protocol: [],
  processes: ['protocol'],
  worker: [...METHODS, 'engine', 'protocol', 'store', 'report'],
  extension: ['protocol', 'processes', 'beliefs', 'store', 'project', 'charts', 'report'],
  webview: ['protocol', 'charts'],
  cli: [...METHODS, 'engine', 'processes', 'project', 'report', 'store'],
  'index.ts': ['engine', 'store'],
};

/** Modules that only one part may import. */
const OWNERS = [
  [/^vscode$/, 'extension'],
  [/^(onnxruntime-|@huggingface\/tokenizers)/, 'runtime'],
  [/^(node:)?(https?|http2|net|tls|dgram|dns|undici)(\/|$)/, 'store'],
];

/** These do no I/O: the model, the clock and randomness are passed in. */
const PURE = ['core', 'text', 'analysis', 'statistics', 'tables', 'learning', 'probing', 'book', 'writing', 'beliefs'];
const WITHOUT_NODE = [...PURE, 'charts', 'webview'];

const NETWORK_GLOBALS = ['fetch', 'WebSocket', 'XMLHttpRequest', 'EventSource'];
const NODE_GLOBALS = ['process', 'Buffer', 'require', '__dirname', 'setImmediate'];
const IMPURE_GLOBALS = ['console', 'Date', 'performance', 'crypto', 'setTimeout', 'setInterval', 'document', 'window'];

const partOf = (path) => relative(SOURCE, path).split(sep)[0];

function objectionTo(specifier, importer) {
  const part = partOf(importer);
  if (specifier.startsWith('.')) {
    const target = partOf(resolve(dirname(importer), specifier));
    if (target === '..') return specifier.endsWith('.json') ? undefined : 'Only JSON may be imported from outside src.';
    const allowed = [part, 'core', ...(MAY_IMPORT[part] ?? [])];
    return allowed.includes(target) ? undefined : `${part} may not import ${target}.`;
  }
  const owner = OWNERS.find(([pattern]) => pattern.test(specifier))?.[1];
  if (owner && owner !== part) return `Only ${owner} may import ${specifier}.`;
  return isBuiltin(specifier) && WITHOUT_NODE.includes(part) ? `${part} may not use Node's modules.` : undefined;
}

/** Unlike no-restricted-imports, this resolves paths, and sees `import()` too. */
const imports = {
  meta: { type: 'problem', schema: [] },
  create: (context) => ({
    'ImportDeclaration, ImportExpression, TSImportType, ExportAllDeclaration, ExportNamedDeclaration'({ source }) {
      const message = typeof source?.value === 'string' && objectionTo(source.value, context.filename);
      if (message) context.report({ node: source, message });
    },
  }),
};

function forbiddenGlobals(part) {
  const forbid = (applies, names, message) => (applies ? names.map((name) => ({ name, message })) : []);
  const globals = [
    ...forbid(part !== 'store', NETWORK_GLOBALS, 'Only store uses the network.'),
    ...forbid(WITHOUT_NODE.includes(part), NODE_GLOBALS, `${part} does not depend on Node.`),
    ...forbid(PURE.includes(part), IMPURE_GLOBALS, `${part} does no I/O: pass it in.`),
  ];
  return {
    files: [`src/${part}`, `src/${part}/**/*.ts`],
    rules: { 'no-restricted-globals': ['error', { globals, checkGlobalObject: true }] },
  };
}

export default defineConfig(
  globalIgnores(['dist', 'out', '.vscode-test', '**/.venv']),
  js.configs.recommended,
  {
    files: ['{src,scripts,bench}/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
  },
  { files: ['test/**/*.{ts,mts}', '*.mts'], extends: [tseslint.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    plugins: { architecture: { rules: { imports } } },
    rules: { 'architecture/imports': 'error' },
  },
  Object.keys(MAY_IMPORT).map(forbiddenGlobals),
  {
    files: ['src/extension/**/*.ts'],
    ignores: ['src/extension/notifications.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...['Information', 'Warning', 'Error'].map((level) => ({
          property: `show${level}Message`,
          message: 'Use notifications.ts, which keeps quoted text from becoming a link.',
        })),
      ],
    },
  },
  {
    files: PURE.map((part) => `src/${part}/**/*.ts`),
    rules: {
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Pass randomness in.' }],
    },
  },
);
