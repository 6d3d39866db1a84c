import { builtinModules } from 'node:module';
import { dirname, join, relative, resolve, sep } from 'node:path';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

const SOURCE = join(import.meta.dirname, 'src');

/** From the bottom up. A layer may import only itself and those before it. */
const LAYERS = ['base', 'emotion', 'documents', 'presentation', 'models', 'features', 'hosts'];

/** The other hosts that each host may import. */
const HOST_IMPORTS = {
  library: /^hosts\/rpc\//,
  cli: /^hosts\/rpc\//,
  vscode: /^hosts\/(rpc\/(?!workers)|library\/api$|webview\/(\w+\/)?messages$)/,
};

/** What of a feature needs no model, and what more a host that runs models may import. */
const FEATURE_VIEWS =
  /^features\/\w+\/(types|charts\/.+|timelines|corrections|personas|tree|themes\/(chart|tables|codebook-csv))$/;
const FEATURE_SERVICES = /^features\/\w+\/(service|export(-\w+)?)$/;
const RUNS_NO_MODEL = /^hosts\/(vscode|webview)\//;
const MODELS_WITHOUT_RUNTIME = /^models\/(sizes|generator|(store|chat)\/.+)$/;

/** Packages that only one folder may import. */
const OWNERS = [
  [/^vscode$/, 'hosts/vscode'],
  [/^(onnxruntime-|@huggingface\/tokenizers)/, 'models/runtime'],
  [/^(node:)?(https?|http2|net|tls|dgram|dns|undici)(\/|$)/, 'models/store'],
];

const WITHOUT_NODE = {
  files: ['src/{base,emotion,features,documents/prose,presentation/charts,models/decoding,hosts/webview}/**/*.ts'],
  ignores: [
    'src/base/{job,priority-queue}.ts',
    'src/emotion/cache/*',
    'src/features/*/{service,export,*-files,document-scores}.ts',
  ],
};

/** These also do no I/O: the model, the clock and randomness are passed in. */
const PURE = { ...WITHOUT_NODE, ignores: [...WITHOUT_NODE.ignores, 'src/**/{charts,webview}/**'] };

const NETWORK_GLOBALS = [
  ['fetch', 'WebSocket', 'XMLHttpRequest', 'EventSource'],
  "Only the store and the user's server use the network.",
];
const NODE_GLOBALS = [
  ['process', 'Buffer', 'require', '__dirname', 'setImmediate'],
  'This code does not depend on Node.',
];
const IMPURE_GLOBALS = [
  ['console', 'Date', 'performance', 'crypto', 'setTimeout', 'setInterval', 'document', 'window'],
  'This code does no I/O: pass it in.',
];

const placeOf = (path) => relative(SOURCE, path).replaceAll(sep, '/');

/** Both paths count from src. */
function objectionToModule(target, importer) {
  const [[layer, part], [targetLayer, targetPart]] = [importer.split('/'), target.split('/')];
  if (targetLayer === '..') return target.endsWith('.json') ? undefined : 'Only JSON may be imported from outside src.';
  if (!LAYERS.includes(layer)) return `${layer} is not one of the layers: ${LAYERS.join(', ')}.`;
  if (LAYERS.indexOf(targetLayer) > LAYERS.indexOf(layer)) return `${layer} lies below ${targetLayer}.`;
  if (layer === 'features' && targetLayer === layer && targetPart !== part)
    return 'What two features share belongs in a lower layer.';
  if (layer !== 'hosts') return undefined;
  if (targetLayer === layer && targetPart !== part && !HOST_IMPORTS[part]?.test(target))
    return `${part} may not import ${target}.`;
  const runsModels = !RUNS_NO_MODEL.test(importer);
  if (targetLayer === 'features' && !FEATURE_VIEWS.test(target) && !(runsModels && FEATURE_SERVICES.test(target)))
    return `${part} may import only a feature's ${runsModels ? 'service, exports, ' : ''}types and views.`;
  if (targetLayer === 'models' && !runsModels && !MODELS_WITHOUT_RUNTIME.test(target)) return `${part} runs no model.`;
  return undefined;
}

function objectionToPackage(name, importer) {
  const owner = OWNERS.find(([pattern]) => pattern.test(name))?.[1];
  return owner && !importer.startsWith(`${owner}/`) ? `Only ${owner} may import ${name}.` : undefined;
}

/** Unlike no-restricted-imports, this resolves paths, and sees `import()` too. */
const imports = {
  meta: { type: 'problem', schema: [] },
  create: (context) => ({
    'ImportDeclaration, ImportExpression, TSImportType, ExportAllDeclaration, ExportNamedDeclaration'({ source }) {
      if (typeof source?.value !== 'string') return;
      const importer = placeOf(context.filename);
      const message = source.value.startsWith('.')
        ? objectionToModule(placeOf(resolve(dirname(context.filename), source.value)), importer)
        : objectionToPackage(source.value, importer);
      if (message) context.report({ node: source, message });
    },
  }),
};

/** A later rule replaces an earlier one, so each takes all the lists that apply. */
function forbidGlobals(...lists) {
  const globals = lists.flatMap(([names, message]) => names.map((name) => ({ name, message })));
  return { 'no-restricted-globals': ['error', { globals, checkGlobalObject: true }] };
}

export default defineConfig(
  globalIgnores(['dist', 'out', '.vscode-test', '**/.venv']),
  js.configs.recommended,
  {
    files: ['{src,scripts,bench}/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
      ],
    },
  },
  { files: ['test/**/*.{ts,mts}', '*.mts'], extends: [tseslint.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    plugins: { architecture: { rules: { imports } } },
    rules: { 'architecture/imports': 'error' },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/models/store/**', 'src/models/chat/server.ts'],
    rules: forbidGlobals(NETWORK_GLOBALS),
  },
  {
    ...WITHOUT_NODE,
    rules: {
      ...forbidGlobals(NETWORK_GLOBALS, NODE_GLOBALS),
      'no-restricted-imports': [
        'error',
        { paths: builtinModules, patterns: [{ group: ['node:*'], message: NODE_GLOBALS[1] }] },
      ],
    },
  },
  {
    files: ['src/hosts/vscode/**/*.ts'],
    ignores: ['src/hosts/vscode/notifications.ts'],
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
    ...PURE,
    rules: {
      ...forbidGlobals(NETWORK_GLOBALS, NODE_GLOBALS, IMPURE_GLOBALS),
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Pass randomness in.' }],
    },
  },
);
