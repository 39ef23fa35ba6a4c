"""Running the readers in torch."""

import numpy as np
import torch

from lexcore.vectors.transformer import MAX_TOKENS, even_batches, load_transformer


@torch.inference_mode()
def answer_states(source: str, layers: int, questions: list[str]) -> np.ndarray:
    """From an encoder and decoder: the question's mean state, and the state about to answer it."""
    tokenizer, model = load_transformer(source, num_decoder_layers=layers)
    tokens = tokenizer(questions, truncation=True, max_length=MAX_TOKENS)["input_ids"]
    states = np.zeros((len(questions), 2 * model.config.hidden_size), np.float32)
    for rows, ids in even_batches(tokens):
        start = torch.full((len(rows), 1), model.config.decoder_start_token_id, device=model.device)
        out = model(input_ids=ids.to(model.device), decoder_input_ids=start, use_cache=False)
        both = out.encoder_last_hidden_state.float().mean(dim=1), out.last_hidden_state[:, 0]
        states[rows] = torch.cat(both, dim=1).cpu().numpy()
    return states


@torch.inference_mode()
def pair_states(source: str, layers: int, pairs: list[str]) -> np.ndarray:
    """From an encoder: the mean state of two texts, which a tab separates."""
    tokenizer, model = load_transformer(source, num_hidden_layers=layers)
    firsts, seconds = map(list, zip(*(pair.split("\t") for pair in pairs), strict=True))
    tokens = tokenizer(firsts, seconds, truncation=True, max_length=MAX_TOKENS)["input_ids"]
    states = np.zeros((len(pairs), model.config.hidden_size), np.float32)
    for rows, ids in even_batches(tokens):
        out = model(input_ids=ids.to(model.device))
        states[rows] = out.last_hidden_state.float().mean(dim=1).cpu().numpy()
    return states
