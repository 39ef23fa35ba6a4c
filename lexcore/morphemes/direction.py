"""Two sides and the dictionary that leads from one to the other."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import cached_property

from scipy import sparse

from lexcore.morphemes.keys import term_key
from lexcore.morphemes.measures import Matrix, from_cells, presence, row_shares
from lexcore.morphemes.settings import Settings
from lexcore.morphemes.side import Side


@dataclass(frozen=True, eq=False)
class Direction:
    source: Side
    target: Side
    dictionary: list[tuple[str, str]]  # In the form of `item_key`.
    settings: Settings = field(default_factory=Settings)

    def reversed(self) -> Direction:
        backwards = [(target, source) for source, target in self.dictionary]
        return Direction(self.target, self.source, backwards, self.settings)

    def without(self, items: Collection[str]) -> Direction:
        """With no entry for these source items, in any spelling or inflected form."""
        keys = {term_key(item) for item in items}
        find = self.source.corpus.index.get
        lemmas = {find(key) for key in keys} - {None}
        gone = {w for w in self.translations if term_key(w) in keys or find(term_key(w)) in lemmas}
        return replace(self, dictionary=[pair for pair in self.dictionary if pair[0] not in gone])

    @cached_property
    def translations(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for source, target in self.dictionary:
            found.setdefault(source, []).append(target)
        return found

    @cached_property
    def links(self) -> Matrix:
        """Source units by target units: 1 where the dictionary pairs them."""
        cells = [
            (row, column, 1.0)
            for word, translations in self.translations.items()
            if (row := self.source.find_unit(word)) is not None
            for translation in translations
            if (column := self.target.find_unit(translation)) is not None
        ]
        return presence(from_cells(cells, (len(self.source.units), len(self.target.units))))

    @cached_property
    def transfer(self) -> Matrix:
        """`links`, with a word's weight shared among its translations by their frequency."""
        return row_shares(sparse.csr_array(self.links.multiply(self.target.unit_counts())))
