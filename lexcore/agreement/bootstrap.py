"""95% intervals from resampling the pairs."""

import math

import numpy as np

from lexcore.agreement.ratings import Array

MIN_PAIRS = 10
_FEWEST_RESAMPLES, _MOST_RESAMPLES = 40, 400
_WORK = 100_000_000  # Resamples × comparisons of two ratings.
_COUPLE_WORK = 1_000_000  # Resamples × couples of raters.
_NORMAL_95 = 1.959964


def resample_weights(counts: Array, seed: int, most: int = _MOST_RESAMPLES) -> Array:
    """Pairs × (1 + resamples): ones, and then how often each resample draws each pair."""
    pairs = len(counts)
    comparisons = int((counts * (counts + 1) // 2).sum())
    resamples = min(max(_WORK // comparisons, _FEWEST_RESAMPLES), most)
    weights = np.ones((1 + (resamples if pairs >= MIN_PAIRS else 0), pairs), np.float32)
    random = np.random.default_rng(seed)
    for row in weights[1:]:
        row[:] = np.bincount(random.integers(pairs, size=pairs), minlength=pairs)
    return np.ascontiguousarray(weights.T)


def for_couples(weights: Array, raters: int) -> Array:
    """Fewer of the resamples, where a crowd has thousands of couples to correlate in each."""
    resamples = max(_COUPLE_WORK // math.comb(raters, 2), _FEWEST_RESAMPLES)
    return np.ascontiguousarray(weights[:, : 1 + resamples])


def interval(value: float, resampled: Array) -> tuple[float, float] | None:
    """Set around the value on Fisher's z scale, from the resamples' standard deviation.

    Percentiles would need more resamples, and sit too low where raters share few pairs.
    """
    defined = resampled[~np.isnan(resampled)]
    if len(defined) < _FEWEST_RESAMPLES / 2 or abs(value) >= 1 - 1e-12:
        return None
    # Student's t, to first order: the deviation is itself an estimate.
    quantile = _NORMAL_95 + (_NORMAL_95**3 + _NORMAL_95) / (4 * (len(defined) - 1))
    reach = quantile * float(defined.std(ddof=1)) / (1 - value**2)
    return math.tanh(math.atanh(value) - reach), math.tanh(math.atanh(value) + reach)
