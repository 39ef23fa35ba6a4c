"""The files that a study of invented words takes in."""

import numpy as np

from lexcore.tables import Upload, read_table, table_bytes


class StudyFiles:
    def __init__(self, size: int) -> None:
        self._random = np.random.default_rng(size)
        self._words = self._random.integers(size, size=(size, 2)).tolist()
        self._truth = self._random.uniform(0, 6, size)

    def pairs(self) -> bytes:
        rows = zip(self._in("en"), self._truth.round(2).tolist(), strict=True)
        header = ("word1", "word2", "pos", "score")
        return table_bytes("csv", header, [(*words, "N", score) for words, score in rows])

    def translations(self, language: str) -> bytes:
        rows = [(number, *words) for number, words in enumerate(self._in(language), 1)]
        return table_bytes("csv", ("pair", "translation1", "translation2"), rows)

    def long_ratings(self, language: str, raters: int) -> bytes:
        rows = [
            (number, *words, f"r{rater}", score)
            for number, words, scores in self._rated(language, raters)
            for rater, score in enumerate(scores)
        ]
        return table_bytes("csv", ("pair", "word1", "word2", "rater", "score"), rows)

    def wide_ratings(self, language: str, raters: int) -> bytes:
        rows = [(n, *words, *scores) for n, words, scores in self._rated(language, raters)]
        header = ("pair", "word1", "word2", *(f"r{rater}" for rater in range(raters)))
        return table_bytes("csv", header, rows)

    def word_list(self) -> bytes:
        return table_bytes("tsv", ("word1", "word2"), self._in("en"))

    def filled_sheet(self, sheet: bytes) -> bytes:
        table = read_table(Upload("sheet", sheet))
        rows = [(*cells[:5], f"x{cells[1]}", f"x{cells[2]}") for _, cells in table.rows]
        return table_bytes("xlsx", table.header, rows)

    def predictions(self, pairs: bytes) -> bytes:
        table = read_table(Upload("pairs", pairs))
        rows = [(*cells[:5], round(self._random.random(), 4)) for _, cells in table.rows]
        return table_bytes("csv", table.header, rows)

    def _in(self, language: str) -> list[tuple[str, str]]:
        return [(f"{language}a{x}", f"{language}b{y}") for x, y in self._words]

    def _rated(self, language: str, raters: int) -> list[tuple[int, tuple[str, str], list[int]]]:
        noisy = self._truth[:, None] + self._random.normal(0, 0.8, (len(self._truth), raters))
        scores = noisy.round().clip(0, 6).astype(int).tolist()
        return list(zip(range(1, len(scores) + 1), self._in(language), scores, strict=True))
