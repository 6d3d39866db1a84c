import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const ALIGNMENT = 32;
const TYPES = { u32: 4, f32: 6, string: 8, array: 9, i32: 5 };
const [FLOAT32, BFLOAT16] = [0, 30];
const NAMES = {
  'model.embed_tokens': 'token_embd',
  'model.norm': 'output_norm',
  'model.layers': 'blk',
  input_layernorm: 'attn_norm',
  post_attention_layernorm: 'ffn_norm',
  'self_attn.q_proj': 'attn_q',
  'self_attn.k_proj': 'attn_k',
  'self_attn.v_proj': 'attn_v',
  'self_attn.o_proj': 'attn_output',
  'mlp.gate_proj': 'ffn_gate',
  'mlp.up_proj': 'ffn_up',
  'mlp.down_proj': 'ffn_down',
};

const bytesOf = (array) => Buffer.from(array.buffer);
const u32 = (value) => bytesOf(Uint32Array.of(value));
const u64 = (value) => bytesOf(BigUint64Array.of(BigInt(value)));
const string = (text) => Buffer.concat([u64(Buffer.byteLength(text)), Buffer.from(text)]);
const WRITERS = { u32, i32: u32, string, f32: (value) => bytesOf(Float32Array.of(value)) };
const padded = (bytes) => Buffer.concat([bytes, Buffer.alloc(-bytes.length & (ALIGNMENT - 1))]);

function field([name, type, value]) {
  const typed = Array.isArray(value)
    ? [u32(TYPES.array), u32(TYPES[type]), u64(value.length), ...value.map((item) => WRITERS[type](item))]
    : [u32(TYPES[type]), WRITERS[type](value)];
  return Buffer.concat([string(name), ...typed]);
}

/** llama.cpp rotates neighbouring rows of a head, where the published weights pair its two halves. */
function interleaved(bytes, [rows, columns], headSize) {
  const rowAt = (row) => bytes.subarray(2 * columns * row, 2 * columns * (row + 1));
  const from = (row, at = row % headSize) => row - at + (at >> 1) + (at % 2) * (headSize / 2);
  return Buffer.concat(Array.from({ length: rows }, (_, row) => rowAt(from(row))));
}

/** Writes a SmolLM2 in the format of llama.cpp. */
export function writeGguf(folder, file) {
  const json = (name) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
  const [config, { model, added_tokens }] = [json('config.json'), json('tokenizer.json')];
  const weights = readFileSync(join(folder, 'model.safetensors'));
  const start = 8 + Number(weights.readBigUInt64LE());
  const headSize = config.hidden_size / config.num_attention_heads;
  const tokens = Object.keys(model.vocab).sort((a, b) => model.vocab[a] - model.vocab[b]);
  const fields = [
    ['general.architecture', 'string', 'llama'],
    ['llama.block_count', 'u32', config.num_hidden_layers],
    ['llama.context_length', 'u32', config.max_position_embeddings],
    ['llama.embedding_length', 'u32', config.hidden_size],
    ['llama.feed_forward_length', 'u32', config.intermediate_size],
    ['llama.attention.head_count', 'u32', config.num_attention_heads],
    ['llama.attention.head_count_kv', 'u32', config.num_key_value_heads],
    ['llama.attention.layer_norm_rms_epsilon', 'f32', config.rms_norm_eps],
    ['llama.rope.freq_base', 'f32', config.rope_theta],
    ['tokenizer.ggml.model', 'string', 'gpt2'],
    ['tokenizer.ggml.pre', 'string', 'smollm'],
    ['tokenizer.ggml.tokens', 'string', tokens],
    ['tokenizer.ggml.token_type', 'i32', tokens.map((_, id) => (id < added_tokens.length ? 3 : 1))],
    ['tokenizer.ggml.merges', 'string', model.merges.map((pair) => [pair].flat().join(' '))],
    ['tokenizer.ggml.bos_token_id', 'u32', config.bos_token_id],
    ['tokenizer.ggml.eos_token_id', 'u32', config.eos_token_id],
  ];
  const [entries, data] = [[], []];
  let offset = 0;
  for (const [key, { shape, data_offsets }] of Object.entries(JSON.parse(weights.toString('utf8', 8, start)))) {
    if (!shape) continue;
    const name = Object.entries(NAMES).reduce((renamed, [from, to]) => renamed.replace(from, to), key);
    let bytes = weights.subarray(start + data_offsets[0], start + data_offsets[1]);
    if (/attn_[qk]/.test(name)) bytes = interleaved(bytes, shape, headSize);
    const isNorm = shape.length === 1;
    if (isNorm) bytes = bytesOf(Uint32Array.from({ length: shape[0] }, (_, at) => bytes.readUInt16LE(2 * at) << 16));
    const type = u32(isNorm ? FLOAT32 : BFLOAT16);
    entries.push(string(name), u32(shape.length), ...shape.toReversed().map(u64), type, u64(offset));
    data.push(padded(bytes));
    offset += data.at(-1).length;
  }
  const header = [Buffer.from('GGUF'), u32(3), u64(data.length), u64(fields.length), ...fields.map(field), ...entries];
  writeFileSync(file, Buffer.concat([padded(Buffer.concat(header)), ...data]));
}
