"""Why the aligner pairs two morphemes, in terms that a person can check."""

from collections import defaultdict

import numpy as np

from lexcore.morphemes.context_models import context_vectors
from lexcore.morphemes.direction import Direction
from lexcore.morphemes.lexicon import Entry, Translation
from lexcore.morphemes.measures import unit_rows
from lexcore.morphemes.ranking import Candidate, Rankings, rank
from lexcore.morphemes.side import Side, Use

_TRANSLATIONS, _WORDS, _EXAMPLES = 10, 20, 6


def describe_morphemes(direction: Direction, rankings: Rankings) -> dict[str, Entry]:
    source, target = direction.source, direction.target
    left, right = (
        _by_morpheme(source, source.possible_uses),
        _by_morpheme(target, target.possible_uses),
    )
    own, links = _by_morpheme(source, source.uses), direction.links
    vectors = [unit_rows(side) for side in context_vectors(direction, "vect-lem")]

    def linked(morpheme: str, other: str, role: str) -> list[list[str]]:
        theirs = {getattr(use, role) for use in right[other]}
        return [
            [source.units[unit], target.units[translation]]
            for unit in dict.fromkeys(getattr(use, role) for use in left[morpheme])
            for translation in links.indices[links.indptr[unit] : links.indptr[unit + 1]].tolist()
            if translation in theirs
        ][:_EXAMPLES]

    def describe(morpheme: str, candidates: list[Candidate]) -> list[Translation]:
        ours = vectors[0][[source.morpheme_index[morpheme]]].toarray()
        theirs = vectors[1][[target.morpheme_index[text] for text, _ in candidates]].toarray()
        return [
            Translation(
                text=text,
                score=float(f"{score:.4g}"),
                words=linked(morpheme, text, "word"),
                lexemes=linked(morpheme, text, "lexeme"),
                contexts=[found.text for found in rank(shared, target.units, _EXAMPLES)],
            )
            for (text, score), shared in zip(candidates, np.minimum(ours, theirs), strict=True)
        ]

    return {
        morpheme: Entry(
            words=[
                (source.units[use.word], int(source.corpus.counts[use.word]))
                for use in own[morpheme][:_WORDS]
            ],
            word_count=len(own[morpheme]),
            is_sure=morpheme in source.sure_morphemes,
            translations=describe(morpheme, candidates[:_TRANSLATIONS]) if candidates else [],
        )
        for morpheme, candidates in rankings.items()
    }


def _by_morpheme(side: Side, uses: list[Use]) -> dict[str, list[Use]]:
    grouped = defaultdict(list)
    for use in uses:
        grouped[side.morphemes[use.morpheme]].append(use)
    return grouped
