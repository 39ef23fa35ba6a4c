"""Running an encoder: a word's vector is the mean of its tokens' last states."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import numpy as np
import torch
import transformers

from lexcore.devices import best_device, fast_dtype
from lexcore.downloads import check_may_download
from lexcore.errors import InputError
from lexcore.vectors.sources import HUB

TOKENS_PER_BATCH = 1024
MAX_TOKENS = 128


def embed(source: str, words: list[str]) -> np.ndarray:
    tokenizer, model = load_transformer(source)
    tokens = tokenizer(words, truncation=True, max_length=MAX_TOKENS)["input_ids"]
    vectors = np.zeros((len(words), model.config.hidden_size), np.float32)
    with torch.inference_mode():
        for rows, ids in even_batches(tokens):
            states = model(input_ids=ids.to(model.device)).last_hidden_state
            vectors[rows] = states.float().mean(dim=1).cpu().numpy()
    return vectors


def even_batches(tokens: list[list[int]]) -> Iterator[tuple[list[int], torch.Tensor]]:
    """Row numbers and their tokens. Texts of one length share a batch, so none is padded."""
    by_length = defaultdict(list)
    for row, ids in enumerate(tokens):
        by_length[len(ids)].append(row)
    for length, rows in by_length.items():
        size = TOKENS_PER_BATCH // length
        for start in range(0, len(rows), size):
            batch = rows[start : start + size]
            yield batch, torch.tensor([tokens[row] for row in batch])


@lru_cache(maxsize=1)
def load_transformer(source: str, **config: int) -> tuple[Any, Any]:
    """The tokenizer and the model. `config` overrides the model's own, to drop layers."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    name = source.removeprefix(HUB)
    try:
        # The copy at hand comes first: it works offline, and matches the words already cached.
        return _open(name, config, offline=True)
    except (OSError, ValueError) as error:
        if not source.startswith(HUB):
            raise InputError(f"{name} holds no encoder with safetensors weights.") from error
    check_may_download(source)
    try:
        return _open(name, config, offline=False)
    except (OSError, ValueError) as error:
        raise InputError(
            f"The encoder {name} could not be had from the model hub. It must have safetensors "
            "weights and need no code of its own. With no network, download "
            f"https://huggingface.co/{name} on another machine. Copy it into the hub's cache "
            "(HF_HOME), or name an encoder's folder as the vectors."
        ) from error


def _open(name: str, config: dict[str, int], *, offline: bool) -> tuple[Any, Any]:
    device = best_device()
    options = {"trust_remote_code": False, "local_files_only": offline}
    model = transformers.AutoModel.from_pretrained(
        name, use_safetensors=True, dtype=fast_dtype(device), **options, **config
    )
    return transformers.AutoTokenizer.from_pretrained(name, **options), model.to(device).eval()
