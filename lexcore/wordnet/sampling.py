"""Drawing a study's pairs from a wordnet, across the relations that HyperLex has."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from lexcore.errors import InputError
from lexcore.wordnet.common_words import common_words, synsets_of
from lexcore.wordnet.graph import ANTONYM, HOLONYMS, HYPERNYMS, HYPONYMS, load_wordnet
from lexcore.words import WordPair

# How many of HyperLex's 2,616 pairs have each relation. hyp-4 is four steps or more.
WEIGHTS = {
    "hyp-1": 384,
    "hyp-2": 290,
    "hyp-3": 289,
    "hyp-4": 242,
    "r-hyp-1": 98,
    "r-hyp-2": 73,
    "r-hyp-3": 75,
    "r-hyp-4": 50,
    "cohyp": 292,
    "mero": 241,
    "syn": 194,
    "ant": 98,
    "no-rel": 290,
}
VERB_SHARE = 0.17
PAIRS_A_WORD = 8


class Drawn(NamedTuple):
    word1: str
    word2: str
    pos: str
    relation: str


def draw_pairs(
    language: str,
    count: int,
    seed: int = 0,
    verb_share: float = VERB_SHARE,
    avoid: Iterable[WordPair] = (),
) -> list[Drawn]:
    """That many distinct pairs, in HyperLex's proportions as far as the wordnet allows."""
    drawer, chance = _Drawer(language, avoid), Random(seed)
    verbs = round(count * verb_share)
    drawn = drawer.draw("v", verbs, chance)
    drawn += drawer.draw("n", count - len(drawn), chance) if verb_share < 1 else []
    if len(drawn) < count:
        raise InputError(f"The wordnet has common words for only {len(drawn):,} new pairs.")
    chance.shuffle(drawn)
    return drawn


class _Drawer:
    def __init__(self, language: str, avoid: Iterable[WordPair]) -> None:
        self.language, self.wordnet, self.words = language, load_wordnet(), common_words(language)
        self.taken = {pair.key() for pair in avoid}
        self.uses: Counter[str] = Counter()

    def draw(self, pos: str, count: int, chance: Random) -> list[Drawn]:
        """Each turn goes to the relation furthest behind its share. One that runs dry drops out."""
        synsets = [synset for synset in self.words if self.wordnet.pos(synset) == pos]
        streams = {relation: self._pairs(relation, synsets, chance) for relation in WEIGHTS}
        drawn: list[Drawn] = []
        made: Counter[str] = Counter()
        while len(drawn) < count:
            relation = min(streams, key=lambda name: (made[name] + 0.5) / WEIGHTS[name])
            if pair := next(streams[relation], None):
                # The wordnets are held in lower case, and German nouns need their capital.
                spell = str.capitalize if (self.language, pos) == ("de", "n") else str
                drawn.append(Drawn(spell(pair.word1), spell(pair.word2), pos.upper(), relation))
                made[relation] += 1
                self.taken.add(pair)
                self.uses.update(pair)
            else:
                del streams[relation]
                if streams.keys() <= {"no-rel"}:
                    break
        return drawn

    def _pairs(self, relation: str, synsets: list[int], chance: Random) -> Iterator[WordPair]:
        """Passes over the synsets in a random order, with at most one pair from each a pass."""
        order = chance.sample(synsets, len(synsets))
        while order:
            fruitful = []
            for synset in order:
                is_far = relation == "no-rel"
                others = chance.choices(synsets, k=3) if is_far else self._others(relation, synset)
                pairs = [
                    WordPair(other, word) if relation.startswith("r-") else WordPair(word, other)
                    for related in others
                    for other in self.words.get(related, ())
                    for word in self.words[synset]
                ]
                chance.shuffle(pairs)
                for pair in islice((pair for pair in pairs if self._suits(pair, relation)), 1):
                    fruitful.append(synset)
                    yield pair
            order = fruitful

    def _others(self, relation: str, synset: int) -> list[int]:
        related = self.wordnet.related
        if "hyp-" in relation:
            above = self.wordnet.ancestors(synset).items()
            return [other for other, steps in above if min(steps, 4) == int(relation[-1])]
        if relation == "cohyp":
            parents = related(synset, *HYPERNYMS)
            return [c for parent in parents for c in related(parent, *HYPONYMS) if c != synset]
        pointers = {"mero": HOLONYMS, "ant": (ANTONYM,)}
        return [synset] if relation == "syn" else related(synset, *pointers[relation])

    def _suits(self, pair: WordPair, relation: str) -> bool:
        if pair.word1 == pair.word2 or pair in self.taken:
            return False
        if max(self.uses[word] for word in pair) >= PAIRS_A_WORD:
            return False
        if "hyp-" in relation or relation == "syn":
            return True
        # Raters see no sense, so these labels must hold for every sense of the two words.
        first, second = (synsets_of(self.language, word) for word in pair)
        is_far = relation == "no-rel"
        return first.isdisjoint(self._near(second, is_far)) and second.isdisjoint(
            self._near(first, is_far)
        )

    def _near(self, synsets: set[int], widely: bool) -> set[int]:
        """These and all above them; `widely`, also their wholes, opposites and sisters."""
        near = synsets.union(*(self.wordnet.ancestors(synset) for synset in synsets))
        for synset in synsets if widely else ():
            for relation in ("cohyp", "mero", "ant"):
                near.update(self._others(relation, synset))
        return near
