"""Downloads a model of the Llama family and writes it as GGUF, without PyTorch.

Usage: convert.py REPOSITORY OUTPUT
"""

import json
import sys
from pathlib import Path

import gguf
import numpy
import safetensors
from gguf import GGMLQuantizationType as Format
from huggingface_hub import hf_hub_download

FILES = ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"]


def describe(writer, config):
    for add, name in [
        (writer.add_block_count, "num_hidden_layers"),
        (writer.add_context_length, "max_position_embeddings"),
        (writer.add_embedding_length, "hidden_size"),
        (writer.add_feed_forward_length, "intermediate_size"),
        (writer.add_head_count, "num_attention_heads"),
        (writer.add_head_count_kv, "num_key_value_heads"),
        (writer.add_layer_norm_rms_eps, "rms_norm_eps"),
        (writer.add_rope_freq_base, "rope_theta"),
    ]:
        add(config[name])


def add_vocabulary(writer, folder):
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    by_id = {number: token for token, number in tokenizer["model"]["vocab"].items()}
    tokens = [by_id[number] for number in range(len(by_id))]
    kinds = [gguf.TokenType.NORMAL] * len(tokens)
    for added in tokenizer["added_tokens"]:
        kinds[added["id"]] = gguf.TokenType.CONTROL
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(kinds)
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)


def pair_rotary_rows(matrix, head_size):
    """Transformers rotates row i of a head with row i + half, and llama.cpp rotates neighbours."""
    half = head_size // 2
    starts = range(0, len(matrix), head_size)
    return matrix[[start + row + side for start in starts for row in range(half) for side in (0, half)]]


def add_weights(writer, folder, config):
    names = gguf.TensorNameMap(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    head_size = config["hidden_size"] // config["num_attention_heads"]
    for source, tensor in sorted(safetensors.deserialize((folder / "model.safetensors").read_bytes())):
        if tensor["dtype"] != "BF16":
            sys.exit(f"{source} is {tensor['dtype']}, and only BF16 is converted")
        raw = numpy.frombuffer(tensor["data"], numpy.uint8)
        values = gguf.dequantize(raw, Format.BF16).reshape(tensor["shape"])
        name = names[source.removesuffix(".weight")]
        if name.endswith(("attn_q", "attn_k")):
            values = pair_rotary_rows(values, head_size)
        # Eight bits are faster on a CPU. The norms must stay whole.
        stored = Format.Q8_0 if values.ndim == 2 else Format.F32
        writer.add_tensor(f"{name}.weight", gguf.quantize(values, stored), raw_dtype=stored)


def main(repository, output):
    folder = Path(output).parent / "download"
    for name in FILES:
        hf_hub_download(repository, name, local_dir=folder)
    config = json.loads((folder / "config.json").read_bytes())
    writer = gguf.GGUFWriter(output, "llama")
    describe(writer, config)
    add_vocabulary(writer, folder)
    add_weights(writer, folder, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
