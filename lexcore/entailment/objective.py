"""The gradient of CLEAR's equations 1 to 3, worked out by hand.

Every term's gradient for a word is a weighted sum of a few vectors of the same step, so a term
only states the weights. The vectors are then read once, whatever the number of terms.

A step holds some batches of one relation as `rows[batch, side, pair, dimension]`. Pairs come
shuffled, and each is turned at random, so side 0 is a random half of the batch's words. These
get the nearest word as their negative; those of side 1 get a random one, the next pair's side 0.
All the cosines that the loss needs then lie in one product of half the batch with the whole.
"""

from functools import lru_cache
from typing import NamedTuple

import torch
from torch import Tensor

SMALLEST_LENGTH = 1e-4


class Gradient(NamedTuple):
    """The gradient at position `into[n]` gains `weights[n]` times the vector at `of[n]`."""

    loss: Tensor
    into: Tensor
    of: Tensor
    weights: Tensor


def margin_gradient(
    rows: Tensor, margin: float, *, repel: bool, narrower: Tensor | None, precision: torch.dtype
) -> Gradient:
    """Equation 1, or its mirror image for antonyms; with `narrower`, also equation 2.

    `narrower[batch, pair]` is 1 where side 0 holds the hyponym, and -1 where side 1 does.
    """
    batches, _, size, _ = rows.shape
    plan = _plan(batches, size, rows.device)
    sign = -1.0 if repel else 1.0
    lengths = torch.linalg.vector_norm(rows, dim=3).clamp_(min=SMALLEST_LENGTH)
    inverse = lengths.reciprocal().view(-1)

    rough = rows.to(precision).flatten(1, 2)
    products = torch.bmm(rough[:, :size], rough.mT)
    nearest = _best_columns(products, inverse.view(batches, 1, -1) * sign, plan)

    # Three cosines a pair: of the pair itself, and of each side with its negative.
    columns = torch.stack([plan.partners, nearest, plan.partners])
    near, far = plan.near, (columns + plan.batch_starts).view(3, -1)
    scale = inverse.take(near) * inverse.take(far)
    cosines = products.take(plan.row_starts + columns.view(3, -1)).float() * scale
    if size == 1:
        cosines[1:] = 0  # A batch of one pair has no negatives.
    hinges = (cosines[1:] - cosines[0]).mul_(sign).add_(margin).relu_()
    active = hinges.sign().mul_(sign)
    slopes = torch.cat([-active.sum(dim=0, keepdim=True), active * (size > 1)])

    across, along = (slopes * scale).view(-1), (slopes * cosines).view(-1)
    ends = torch.cat([near.view(-1), far.view(-1)])
    own = torch.zeros_like(inverse).scatter_add_(0, ends, along.repeat(2)).mul_(inverse).neg_()
    loss = hinges.sum()
    if narrower is not None:
        total = lengths.sum(dim=1)
        loss += ((lengths[:, 0] - lengths[:, 1]) / total * narrower).sum()
        pull = (2 * narrower / total.square())[:, None] * lengths.flip(1) * plan.side_signs
        own += pull.view(-1)
    return Gradient(
        loss,
        torch.cat([ends, plan.positions]),
        torch.cat([far.view(-1), near.view(-1), plan.positions]),
        torch.cat([across, across, own * inverse]),
    )


def distance_gradient(rows: Tensor, weight: float) -> Gradient:
    """Equation 3."""
    batches, _, size, _ = rows.shape
    positions = _plan(batches, size, rows.device).positions
    distances = torch.linalg.vector_norm(rows[:, 0] - rows[:, 1], dim=2)
    slopes = weight / distances.clamp(min=SMALLEST_LENGTH)
    slopes = slopes[:, None].expand(-1, 2, -1).reshape(-1)
    partners = positions.view(batches, 2, size).flip(1).view(-1)
    return Gradient(
        weight * distances.sum(),
        positions.repeat(2),
        torch.cat([positions, partners]),
        torch.cat([slopes, -slopes]),
    )


class _Plan(NamedTuple):
    """Index tables that depend only on the shape of a step."""

    positions: Tensor
    side_signs: Tensor
    column_numbers: Tensor
    partners: Tensor
    batch_starts: Tensor
    near: Tensor
    row_starts: Tensor


@lru_cache(maxsize=32)
def _plan(batches: int, size: int, device: torch.device) -> _Plan:
    with device:
        pair = torch.arange(size).expand(batches, size)
        batch_starts = torch.arange(batches)[:, None] * 2 * size
        product_rows = torch.stack([pair, pair, (pair + 1) % size])
        return _Plan(
            positions=torch.arange(batches * 2 * size),
            side_signs=torch.tensor([[1.0], [-1.0]]),
            column_numbers=torch.arange(2 * size, dtype=torch.int32),
            partners=pair + size,
            batch_starts=batch_starts,
            near=(product_rows + batch_starts).view(3, -1),
            row_starts=(product_rows * 2 * size + batch_starts * size).view(3, -1),
        )


def _best_columns(products: Tensor, column_scale: Tensor, plan: _Plan) -> Tensor:
    """For each row, the column outside its own pair with the highest scaled product."""
    size = products.shape[1]
    scores = products.to(torch.float32, copy=True).mul_(column_scale)
    scores.unflatten(2, (2, size)).diagonal(dim1=1, dim2=3).fill_(-1e30)
    # `argmax` is not vectorised and `amax` is, so each score carries its column in its last bits.
    low_bits = (1 << (2 * size - 1).bit_length()) - 1
    scores.view(torch.int32).bitwise_and_(~low_bits).bitwise_or_(plan.column_numbers)
    return scores.amax(dim=2).view(torch.int32).bitwise_and_(low_bits).long()
