/** A random backbone and a scorer for it, in the formats of the real ones. It converts in a moment. */
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../../src/base/random';
import { EMOTIONS } from '../../src/emotion/emotions';
import { alone } from '../../src/emotion/passage';
import { LEVELS } from '../../src/emotion/quantiles';
import { readArchitecture } from '../../src/models/convert/architecture';
import { convert } from '../../src/models/convert/convert';
import { Engine } from '../../src/models/engine';
import { FEATURE_VERSION } from '../../src/models/graph';
import { CARRY_UNITS, NOTE_UNITS } from '../../src/models/runtime/carry';
import { MANIFEST } from '../../src/models/store/manifest';
import { ModelStore } from '../../src/models/store/model-store';

const [LAYERS, WIDTH, HEAD_SIZE, INNER, HIDDEN] = [2, 128, 64, 256, 16];
const PARITY_TEXTS = ['We won at last!', 'I dread the morning.', 'The table is in the hall.'];

/** In a byte-level vocabulary, 256 letters stand for the bytes. Those of the bytes that do not print begin at 256. */
const LETTERS = Array.from({ length: 324 }, (_, code) => code)
  .filter((code) => (code > 32 && code < 127) || (code > 160 && code !== 173))
  .map((code) => String.fromCharCode(code));
const TOKENS = ['<|endoftext|>', ...LETTERS];
const BYTE_LEVEL = { type: 'ByteLevel', add_prefix_space: false, trim_offsets: true, use_regex: true };

const TOKENIZER = {
  added_tokens: [{ id: 0, content: TOKENS[0], special: true }],
  normalizer: null,
  pre_tokenizer: BYTE_LEVEL,
  post_processor: null,
  decoder: BYTE_LEVEL,
  model: { type: 'BPE', vocab: Object.fromEntries(TOKENS.map((token, id) => [token, id])), merges: [] },
};

const CONFIG = {
  num_hidden_layers: LAYERS,
  hidden_size: WIDTH,
  num_attention_heads: WIDTH / HEAD_SIZE,
  num_key_value_heads: 1,
  rms_norm_eps: 1e-5,
  rope_theta: 100_000,
};

const LAYER_SHAPES = {
  input_layernorm: [WIDTH],
  post_attention_layernorm: [WIDTH],
  'self_attn.q_proj': [WIDTH, WIDTH],
  'self_attn.k_proj': [HEAD_SIZE, WIDTH],
  'self_attn.v_proj': [HEAD_SIZE, WIDTH],
  'self_attn.o_proj': [WIDTH, WIDTH],
  'mlp.gate_proj': [INNER, WIDTH],
  'mlp.up_proj': [INNER, WIDTH],
  'mlp.down_proj': [WIDTH, INNER],
};

const BACKBONE_SHAPES = Object.fromEntries([
  ['model.embed_tokens.weight', [TOKENS.length, WIDTH]],
  ['model.norm.weight', [WIDTH]],
  ...Array.from({ length: LAYERS }, (_, layer) =>
    Object.entries(LAYER_SHAPES).map(([name, shape]) => [`model.layers.${layer}.${name}.weight`, shape]),
  ).flat(),
]);

const dense = (name, inputs, outputs) => ({ [`${name}.weight`]: [outputs, inputs], [`${name}.bias`]: [outputs] });

const SCORER_SHAPES = {
  ...dense('hidden', 3 * WIDTH, HIDDEN),
  ...dense('note', HIDDEN, NOTE_UNITS),
  ...dense('mood', CARRY_UNITS, HIDDEN),
  ...dense('gate', HIDDEN + CARRY_UNITS, HIDDEN),
  ...dense('output', HIDDEN, EMOTIONS.length),
  ...dense('shift', HIDDEN, EMOTIONS.length),
};

const BANDS_SHAPES = {
  ...dense('first', 2 * HIDDEN + EMOTIONS.length + WIDTH + 1, HIDDEN),
  ...dense('second', HIDDEN, HIDDEN),
  ...dense('output', HIDDEN, EMOTIONS.length * LEVELS.length),
  places: [EMOTIONS.length, LEVELS.length],
};

const sha256Of = (bytes) => createHash('sha256').update(bytes).digest('hex');

/** A safetensors file in bfloat16. A matrix is scaled so that its product is about as large as its input. */
function randomTensors(shapes, record = {}) {
  const random = seededRandom(1);
  const header = { __metadata__: { undertone: JSON.stringify({ format: '1', ...record }) } };
  let end = 0;
  const parts = Object.entries(shapes).map(([name, shape]) => {
    const [rows, columns = 1] = shape;
    const floats = Float32Array.from({ length: rows * columns }, () => (2 * random() - 1) * Math.sqrt(3 / columns));
    const halves = Uint16Array.from(new Uint32Array(floats.buffer), (bits) => bits >>> 16);
    header[name] = { dtype: 'BF16', shape, data_offsets: [end, (end += halves.byteLength)] };
    return Buffer.from(halves.buffer);
  });
  const json = Buffer.from(JSON.stringify(header));
  return Buffer.concat([Buffer.from(BigUint64Array.of(BigInt(json.length)).buffer), json, ...parts]);
}

/** Writes the files that a hub would serve, and gives a manifest in which they are the small model. */
export function writeBackbone(folder) {
  mkdirSync(folder, { recursive: true });
  const files = Object.entries({
    'config.json': Buffer.from(JSON.stringify(CONFIG)),
    'tokenizer.json': Buffer.from(JSON.stringify(TOKENIZER)),
    'model.safetensors': randomTensors(BACKBONE_SHAPES),
  }).map(([name, content]) => {
    writeFileSync(join(folder, name), content);
    return { name, bytes: content.length, sha256: sha256Of(content) };
  });
  return { ...MANIFEST, small: { repo: 'tiny/small', revision: 'abc123', licence: 'MIT', files } };
}

/** Writes a scorer's folder for that backbone. An fp32 graph in `scratch` takes PyTorch's place in the parity check. */
export async function writeScorer(scorerFolder, { backboneFolder, manifest, realScorerFolder, scratch }) {
  mkdirSync(scorerFolder, { recursive: true });
  const record = {
    backbone: sha256Of(readFileSync(join(backboneFolder, 'model.safetensors'))),
    tokenizer: sha256Of(readFileSync(join(backboneFolder, 'tokenizer.json'))),
    layers: String(LAYERS),
    features: String(FEATURE_VERSION),
    emotions: EMOTIONS.join(),
    version: '0.0.0',
  };
  // Each part records the checksums of those before it.
  for (const [part, shapes] of Object.entries({ adapter: {}, scorer: SCORER_SHAPES, bands: BANDS_SHAPES })) {
    const content = randomTensors(shapes, record);
    writeFileSync(join(scorerFolder, `${part}.safetensors`), content);
    record[part] = sha256Of(content);
  }
  cpSync(join(realScorerFolder, 'reference.json'), join(scorerFolder, 'reference.json'));

  const store = new ModelStore({ home: scratch, manifest });
  await store.import(backboneFolder);
  convert(
    { role: 'scorer', backboneFolder, architecture: readArchitecture(backboneFolder), precision: 'fp32' },
    scratch,
  );
  const engine = Object.assign(new Engine({ store, scorerFolder, threads: 1, precision: 'fp32' }), {
    prepare: async () => scratch,
  });
  const scorer = await engine.openScorer();
  const readings = await scorer.read(PARITY_TEXTS.map(alone), { emotions: EMOTIONS });
  await scorer.close();
  const cases = PARITY_TEXTS.map((text, at) => ({
    ...alone(text),
    scores: Object.fromEntries(EMOTIONS.map((emotion) => [emotion, readings[at][emotion].score])),
  }));
  writeFileSync(join(scorerFolder, 'probes.json'), JSON.stringify(cases));
}
