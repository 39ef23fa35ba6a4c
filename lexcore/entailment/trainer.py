"""The one trainer of LEAR, CLEAR and `clear-plus`: Adagrad on equation 4, on a CPU or a GPU."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import embedding_bag

from lexcore.devices import best_device, fast_dtype
from lexcore.entailment.checkpoints import Checkpoints
from lexcore.entailment.objective import (
    SMALLEST_LENGTH,
    Gradient,
    distance_gradient,
    margin_gradient,
)
from lexcore.entailment.settings import ClearSettings, LearSettings
from lexcore.progress import Progress, silent

INITIAL_ACCUMULATOR = 0.1
PAIRS_PER_STEP = 1024
FEWEST_STEPS = 200
STEPS_PER_REPORT = 20
# A weaker pull moves no coordinate of a unit vector by as much as float32 can show.
NEGLIGIBLE_REGULARISATION = 1e-8


class Step(NamedTuple):
    relation: str
    words: Tensor  # [batch, side, pair]
    narrower: Tensor  # [batch, pair]: 1 where the pair is in its own order, -1 where it is turned.


def specialise(
    vectors: np.ndarray,
    pairs: Mapping[str, np.ndarray],
    settings: LearSettings,
    progress: Progress = silent,
    checkpoint_dir: Path | None = None,
) -> None:
    """Train the float32 `vectors` in place. `pairs` gives each relation's pairs of row numbers."""
    checkpoints = Checkpoints(checkpoint_dir, vectors, pairs, settings)
    trainer = Trainer(torch.from_numpy(vectors).to(best_device()), settings)
    finished = checkpoints.restore(trainer.table, trainer.accumulators)
    for epoch in range(finished, settings.epochs):
        generator = np.random.default_rng([settings.seed, epoch])
        steps = plan_epoch(pairs, settings.batch_size, generator, trainer.table.device)
        for start in range(0, len(steps), STEPS_PER_REPORT):
            some = steps[start : start + STEPS_PER_REPORT]
            loss = torch.stack([trainer.take(step) for step in some]).sum().item()
            loss /= sum(step.narrower.numel() for step in some)
            progress("Training", epoch + (start + len(some)) / len(steps), settings.epochs, loss)
        checkpoints.save(epoch + 1, trainer.table, trainer.accumulators)
    torch.from_numpy(vectors).copy_(trainer.table)


def plan_epoch(
    pairs: Mapping[str, np.ndarray], size: int, generator: np.random.Generator, device: torch.device
) -> list[Step]:
    """Every pair once, in steps of one relation each, shuffled together."""
    # Several batches a step spread torch's overhead, but a small task needs all its updates.
    total = sum(map(len, pairs.values()))
    batches = max(1, min(PAIRS_PER_STEP, total // FEWEST_STEPS) // size)
    steps = []
    for relation, rows in pairs.items():
        turned = generator.integers(2, size=len(rows))
        places = 2 * generator.permutation(len(rows)) + turned
        words = torch.from_numpy(rows.ravel()[np.stack([places, places ^ 1])]).to(device).long()
        narrower = torch.from_numpy(1 - 2 * turned).to(device).float()
        whole = len(rows) - len(rows) % size
        for part, width in (slice(whole), size), (slice(whole, None), len(rows) - whole):
            if narrower[part].numel():
                by_batch = words[:, part].unflatten(1, (-1, width)).transpose(0, 1).contiguous()
                signs = narrower[part].view(-1, width)
                groups = zip(by_batch.split(batches), signs.split(batches), strict=True)
                steps += [Step(relation, *group) for group in groups]
    return [steps[number] for number in generator.permutation(len(steps))]


class Trainer:
    """Adagrad with one accumulator a word, which touches only the rows of a step."""

    def __init__(self, table: Tensor, settings: LearSettings) -> None:
        self.table, self.settings = table, settings
        self.accumulators = table.new_full((len(table),), INITIAL_ACCUMULATOR)
        self.precision = fast_dtype(table.device)
        regularised = settings.regularisation >= NEGLIGIBLE_REGULARISATION
        self.start = table.clone() if regularised else None

    @torch.inference_mode()
    def take(self, step: Step) -> Tensor:
        """Update the table, and give the loss before the update."""
        loss, words, gradients = self.gradients(step)
        squares = torch.linalg.vector_norm(gradients, dim=1).square_()
        sums = self.accumulators.take(words).add_(squares, alpha=1 / self.table.shape[1])
        self.accumulators.scatter_(0, words, sums)
        rates = sums.rsqrt_().mul_(-self.settings.learning_rate)
        self.table.index_add_(0, words, gradients.mul_(rates[:, None]))
        return loss

    def gradients(self, step: Step) -> tuple[Tensor, Tensor, Tensor]:
        """The loss, the step's distinct words, and the gradient for each."""
        positions = step.words.view(-1)
        rows = self.table.index_select(0, positions)
        loss, into, of, weights = self._terms(step, rows.view(*step.words.shape, -1))
        targets, order = _sorted(positions.take(into))
        words, counts = targets.unique_consecutive(return_counts=True)
        gradients = embedding_bag(
            of.take(order),
            rows,
            counts.cumsum(0) - counts,
            mode="sum",
            per_sample_weights=weights.take(order),
        )
        if self.start is not None:
            drift = self.table[words] - self.start[words]
            distances = torch.linalg.vector_norm(drift, dim=1)
            pulls = self.settings.regularisation * _batches_holding(step.words)
            loss = loss + pulls @ distances
            gradients += drift * (pulls / distances.clamp(min=SMALLEST_LENGTH))[:, None]
        return loss, words, gradients

    def _terms(self, step: Step, rows: Tensor) -> Gradient:
        if step.relation == "dictionary":
            assert isinstance(self.settings, ClearSettings)
            return distance_gradient(rows, self.settings.dictionary_weight)
        repel = step.relation == "antonyms"
        return margin_gradient(
            rows,
            self.settings.repel_margin if repel else self.settings.attract_margin,
            repel=repel,
            narrower=step.narrower if step.relation == "entailment" else None,
            precision=self.precision,
        )


def _sorted(numbers: Tensor) -> tuple[Tensor, Tensor]:
    """A stable sort, and its order. On a CPU, NumPy sorts ten times faster than torch."""
    if not numbers.is_cpu:
        return numbers.sort(stable=True)
    keys = torch.arange(len(numbers)).add_(numbers, alpha=1 << 32)
    keys.numpy().sort()
    return keys >> 32, keys & 0xFFFFFFFF


def _batches_holding(words: Tensor) -> Tensor:
    """For each distinct word of a step, in order, the number of its batches that it is in."""
    return torch.cat([batch.unique() for batch in words]).unique(return_counts=True)[1].float()
