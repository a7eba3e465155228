"""Run in the TRL environment: save a model of random weights, small enough to train in seconds."""

import sys

from transformers import AutoTokenizer, LlamaConfig, LlamaForCausalLM, set_seed
from trl.chat_template_utils import qwen2_5_chat_template

source, folder = sys.argv[1:]
set_seed(0)
tokenizer = AutoTokenizer.from_pretrained(source)
tokenizer.chat_template = qwen2_5_chat_template
tokenizer.save_pretrained(folder)
sizes = {"hidden_size": 16, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
config = LlamaConfig(vocab_size=len(tokenizer), max_position_embeddings=8192, **sizes)
LlamaForCausalLM(config).save_pretrained(folder)
