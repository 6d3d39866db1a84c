"""Writes a backbone's first layers as a Q8_0 file for llama-bench. It is for timing only, and has no vocabulary."""

import argparse
import json
from pathlib import Path

import gguf
from safetensors import safe_open

Q8_0 = gguf.GGMLQuantizationType.Q8_0


def write(backbone: Path, path: Path, layers: int) -> None:
    config = json.loads((backbone / "config.json").read_text())
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_block_count(layers)
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_vocab_size(config["vocab_size"])
    writer.add_tokenizer_model("none")
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, layers)
    with safe_open(backbone / "model.safetensors", "pt") as tensors:
        for source in sorted(tensors.keys()):
            name = names.get_name(source, try_suffixes=(".weight",))
            if name is None:
                continue
            values = tensors.get_tensor(source).float().numpy()
            if values.ndim == 1:
                writer.add_tensor(name, values)
            else:
                writer.add_tensor(name, gguf.quantize(values, Q8_0), raw_dtype=Q8_0)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("backbone", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--layers", type=int, required=True)
    options = parser.parse_args()
    if not options.output.exists():
        options.output.parent.mkdir(parents=True, exist_ok=True)
        partial = options.output.with_suffix(".partial")
        write(options.backbone, partial, options.layers)
        partial.rename(options.output)
    print(json.dumps(str(options.output)))


if __name__ == "__main__":
    main()
