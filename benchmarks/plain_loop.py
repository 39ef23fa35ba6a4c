"""CLEAR as a textbook would train it: autograd, torch's Adagrad, and one batch a step."""

import numpy as np
import torch
from torch.nn.functional import cosine_similarity, normalize, relu

from lexcore.entailment.settings import ClearSettings


def train_plainly(
    vectors: np.ndarray, pairs: dict[str, np.ndarray], settings: ClearSettings
) -> None:
    """Like the product's `specialise`, without the regularisation, which is 1e-9 by default."""
    torch.manual_seed(settings.seed)
    table = torch.nn.Embedding.from_pretrained(torch.from_numpy(vectors), freeze=False, sparse=True)
    adagrad = torch.optim.Adagrad(
        table.parameters(), settings.learning_rate, initial_accumulator_value=0.1
    )
    for _ in range(settings.epochs):
        batches = [
            (relation, batch)
            for relation, rows in pairs.items()
            for batch in torch.from_numpy(rows)[torch.randperm(len(rows))].split(
                settings.batch_size
            )
            if len(batch) > 1
        ]
        for number in torch.randperm(len(batches)):
            relation, batch = batches[number]
            adagrad.zero_grad()
            _loss(relation, table(batch), settings).backward()
            with torch.sparse.check_sparse_tensor_invariants(False):
                adagrad.step()


def _loss(relation: str, batch: torch.Tensor, settings: ClearSettings) -> torch.Tensor:
    left, right = batch.unbind(dim=1)
    if relation == "dictionary":
        return settings.dictionary_weight * (left - right).norm(dim=1).sum()
    repel = relation == "antonyms"
    sign, margin = (-1, settings.repel_margin) if repel else (1, settings.attract_margin)
    words = normalize(torch.cat([left, right]))
    with torch.no_grad():
        pair = torch.arange(len(words)) % len(batch)
        hardest = (sign * words @ words.T).masked_fill(pair[:, None] == pair, -2).argmax(dim=1)
        other_pair = (pair + torch.randint(1, len(batch), pair.shape)) % len(batch)
        anyone = other_pair + len(batch) * torch.randint(2, pair.shape)
        negatives = torch.where(torch.rand(pair.shape) < 0.5, hardest, anyone)
    own = cosine_similarity(left, right).repeat(2)
    loss = relu(margin + sign * ((words * words[negatives]).sum(dim=1) - own)).sum()
    if relation == "entailment":
        narrow, broad = left.norm(dim=1), right.norm(dim=1)
        loss = loss + ((narrow - broad) / (narrow + broad)).sum()
    return loss
