"""Extends a dictionary, by a stored aligner, to words that it lacks."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from lexcore.morphemes.keys import item_key, term_key
from lexcore.morphemes.lexicon import Lexicon, Verdicts
from lexcore.words import WordPair

# A wrong pair pulls a word to the wrong place, so a translation must be likelier than not.
_LEAST_CHANCE = 0.5
_LEAST_COMPOSED = 0.1


def extend_dictionary(
    lexicon: Lexicon,
    dictionary: Iterable[WordPair],
    source_words: Collection[str],
    wanted: Iterable[str],
    verdicts: Verdicts,
) -> list[WordPair]:
    """New pairs for the target words of the aligner's corpus, and for those `wanted`.

    `lexicon` and `verdicts` lead from the target language back to the source, one of whose
    `source_words` each new word must reach.
    """
    back = defaultdict(list)
    for word, translation in dictionary:
        back[item_key(translation)].append(item_key(word))
    find_word = {term_key(word): word for word in sorted(source_words)}.get

    def translate(word: str) -> str | None:
        for text, chance in lexicon.terms.get(term_key(word), [])[:1]:
            if chance >= _LEAST_CHANCE and (found := find_word(term_key(text))):
                return found
        composed = lexicon.compose(word, verdicts, lambda part: back.get(part, ()), find_word)
        return composed[0].word if composed and composed[0].score >= _LEAST_COMPOSED else None

    words = dict.fromkeys([*(row[0] for row in lexicon.splits.values()), *sorted(wanted)])
    lacking = (word for word in words if item_key(word) not in back)
    return [WordPair(found, word) for word in lacking if (found := translate(word))]
