"""What each resource is and whom to credit. `files.json` pins its files."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from lexcore.errors import InputError

_PINNED = json.loads(Path(__file__).with_name("files.json").read_text(encoding="utf-8"))


class PinnedFile(NamedTuple):
    path: str  # Inside the download folder or the mirror.
    address: str
    sha256: str
    size: int


@dataclass(frozen=True)
class Resource:
    """`role` is benchmark, wordnet, dictionary, corpus or affixes.

    A dictionary pairs English with its `language`.
    """

    name: str
    title: str
    role: str
    licence: str
    citation: str
    language: str = ""
    non_commercial: bool = False

    @property
    def files(self) -> list[PinnedFile]:
        return [
            PinnedFile(f"{group['folder']}/{name}", f"{group['address']}/{name}", sha256, int(size))
            for group in _PINNED[self.name]
            for name, pin in group["files"].items()
            for sha256, size in [pin.split()]
        ]

    @property
    def label(self) -> str:
        return self.title + (" (non-commercial use only)" if self.non_commercial else "")

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)


# Each language's name, and the licences of its wordnets.
_LANGUAGES = {
    "de": ("German", "CC BY-SA"),
    "it": ("Italian", "CC BY 3.0, ODC-BY and CC BY-SA"),
    "hr": ("Croatian", "CC BY 3.0 and CC BY-SA"),
    "fr": ("French", "CeCILL-C and CC BY-SA"),
    "ru": ("Russian", "CC BY-SA"),
    "ar": ("Arabic", "CC BY-SA 3.0 and CC BY-SA"),
}
_TERMSUITE = "The TTC project and TermSuite."

_DECLARED = [
    Resource(
        "hyperlex",
        "HyperLex and CL-HyperLex",
        "benchmark",
        "None stated; cite the papers",
        "Vulić, Gerz, Kiela, Hill and Korhonen (2017), HyperLex: A Large-Scale Evaluation of "
        "Graded Lexical Entailment. Vulić, Ponzetto and Glavaš (2019), Multilingual and "
        "Cross-Lingual Graded Lexical Entailment. Binary sets: Upadhyay, Vyas, Carpuat and Roth "
        "(2018), Robust Cross-Lingual Hypernymy Detection Using Dependency Context.",
    ),
    Resource(
        "wordnet",
        "Princeton WordNet 3.0",
        "wordnet",
        "WordNet 3.0 licence",
        "Fellbaum (1998), WordNet. MIT Press.",
        "en",
    ),
    *(
        Resource(
            f"omw-{language}",
            f"Open Multilingual Wordnet, {name}",
            "dictionary",
            licence,
            "Bond and Foster (2013), Linking and Extending an Open Multilingual Wordnet.",
            language,
        )
        for language, (name, licence) in _LANGUAGES.items()
    ),
    *(
        Resource(
            f"muse-{language}",
            f"MUSE dictionary, English to {name}",
            "dictionary",
            "CC BY-NC 4.0",
            "Conneau, Lample, Ranzato, Denoyer and Jégou (2018), Word Translation Without "
            "Parallel Data.",
            language,
            non_commercial=True,
        )
        for language, (name, _) in _LANGUAGES.items()
    ),
    Resource(
        "wind-energy",
        "Wind energy corpus, English and French",
        "corpus",
        "Apache-2.0 repository; the texts belong to third parties",
        _TERMSUITE,
    ),
    Resource(
        "breast-cancer",
        "Breast cancer corpus, English and French",
        "corpus",
        "None stated; the texts belong to third parties",
        "Hazem, Morin and Daille.",
    ),
    Resource("affixes", "TermSuite affix lists", "affixes", "Apache-2.0", _TERMSUITE),
]
RESOURCES = {resource.name: resource for resource in _DECLARED}


def find_resource(name: str) -> Resource:
    if name not in RESOURCES:
        raise InputError(f"The catalogue has no {name!r}. It has {', '.join(RESOURCES)}.")
    return RESOURCES[name]
