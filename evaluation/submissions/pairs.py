from collections.abc import Iterator

import msgspec
from django.db.models import TextField
from django.db.models.functions import Cast

from annotation.models import Study
from evaluation.models.entry import language_pair
from lexcore.tables.writing import Cell

HEADER = ("word1", "lang1", "word2", "lang2", "pos", "score")
# A stored row's score and sources are passed over unread.
_decode = msgspec.json.Decoder(
    list[tuple[str, str, str, str, str, msgspec.Raw, msgspec.Raw]]
).decode


def pairs_to_predict(study: Study) -> Iterator[tuple[Cell, ...]]:
    """Each pair of the current data sets once, hidden ones too, with an empty score to fill in."""
    current = study.datasets.filter(superseded=False)
    alike: dict[str, list[int]] = {}  # Only sets in the same languages can share a pair.
    for pk, *languages in current.values_list("pk", "lang1", "lang2"):
        alike.setdefault(language_pair(*languages), []).append(pk)
    for ids in alike.values():
        texts = study.datasets.filter(pk__in=ids).values_list(
            Cast("content", TextField()), flat=True
        )
        yield from dict.fromkeys((*row[:5], None) for text in texts for row in _decode(text))
