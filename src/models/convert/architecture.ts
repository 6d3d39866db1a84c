import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Architecture } from '../graph';

interface Config {
  num_hidden_layers: number;
  hidden_size: number;
  num_attention_heads: number;
  num_key_value_heads: number;
  rms_norm_eps: number;
  rope_theta: number;
}

/** The store has checked the file against its checksum. */
export function readArchitecture(backboneFolder: string): Architecture {
  const config = JSON.parse(readFileSync(join(backboneFolder, 'config.json'), 'utf8')) as Config;
  return {
    layers: config.num_hidden_layers,
    width: config.hidden_size,
    heads: config.num_attention_heads,
    keyHeads: config.num_key_value_heads,
    headSize: config.hidden_size / config.num_attention_heads,
    epsilon: config.rms_norm_eps,
    ropeBase: config.rope_theta,
  };
}
