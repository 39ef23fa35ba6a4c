"""The trainer's state after each epoch, so that a killed run loses at most one."""

import zlib
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import torch

from lexcore.atomic import staged
from lexcore.entailment.settings import LearSettings


class Checkpoints:
    """Does nothing without a folder. Only a run of the same data and settings resumes."""

    def __init__(
        self,
        folder: Path | None,
        vectors: np.ndarray,
        pairs: Mapping[str, np.ndarray],
        settings: LearSettings,
    ) -> None:
        self.path = None
        if folder is not None:
            run = zlib.crc32(repr((settings, list(pairs))).encode())
            for array in (vectors, *pairs.values()):
                run = zlib.crc32(array.ravel().data, run)
            self.path = folder / f"run-{run:08x}.npz"

    def save(self, epochs: int, *state: torch.Tensor) -> None:
        if self.path is not None:
            with staged(self.path) as draft:
                np.savez(draft, *(tensor.cpu().numpy() for tensor in state), epochs=epochs)

    def restore(self, *state: torch.Tensor) -> int:
        """Fill the tensors from the last checkpoint, and give the number of finished epochs."""
        if self.path is None or not self.path.exists():
            return 0
        with np.load(self.path) as stored:
            for number, tensor in enumerate(state):
                tensor.copy_(torch.from_numpy(stored[f"arr_{number}"]))
            return int(stored["epochs"])
