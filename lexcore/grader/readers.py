"""Frozen language models that read a pair. The grader learns from their inner states."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from lexcore.progress import Progress
from lexcore.vectors.encoder import cached_rows
from lexcore.words import Pair

TEXTS_PER_COMMIT = 512


class Reader(NamedTuple):
    source: str
    # Middle layers say more about a pair than the last ones, which are therefore never run.
    layers: int
    # True: asked a question about the pair in English. False: shown the two words as they are.
    answers_questions: bool

    def text(self, pair: Pair, in_source_language: Pair) -> str:
        if not self.answers_questions:
            return f"{pair.word1}\t{pair.word2}"
        first, _, second, _, pos = in_source_language
        if pos == "v":
            return f'Is "to {first}" a way to {second}?'
        return f"Is {first} a type of {second}?"

    def read(self, texts: Sequence[str], progress: Progress) -> np.ndarray:
        """One row a text. Each text is read once on an installation."""

        def work_out(new: list[str]) -> Iterator[tuple[list[str], np.ndarray]]:
            for start in range(0, len(new), TEXTS_PER_COMMIT):
                progress(f"Reading pairs with {self.name}", start, len(new))
                batch = new[start : start + TEXTS_PER_COMMIT]
                yield batch, self.run(batch)

        return cached_rows(f"{self.source} reads pairs to layer {self.layers}", texts, work_out)

    def run(self, texts: list[str]) -> np.ndarray:
        from lexcore.grader import networks

        states = networks.answer_states if self.answers_questions else networks.pair_states
        return states(self.source, self.layers, texts)

    @property
    def name(self) -> str:
        return self.source.rpartition("/")[2]


READERS = {
    "large": (
        Reader("hub:google/flan-t5-large", 12, answers_questions=True),
        Reader("hub:MoritzLaurer/mDeBERTa-v3-base-mnli-xnli", 10, answers_questions=False),
    ),
    "small": (Reader("hub:google/flan-t5-base", 6, answers_questions=True),),
    "none": (),
}
SIZES = ("auto", *READERS)


def fetch_reader(reader: Reader, progress: Progress) -> None:
    """Download it if need be, and see that it runs."""
    progress(f"Getting {reader.name}", 0, 0)
    reader.run(["oak\ttree"])
