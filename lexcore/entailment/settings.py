"""The settings that the vector-space models share."""

from dataclasses import dataclass

from lexcore.models.settings import seed_setting, setting


@dataclass(frozen=True)
class VectorSettings:
    max_words: int = setting(
        200_000,
        "Words to keep from a vector file",
        "From the top. Words of the constraints, dictionaries and benchmark are always kept.",
        minimum=1,
        maximum=3_000_000,
        advanced=True,
    )


@dataclass(frozen=True)
class SeededSettings(VectorSettings):
    seed: int = seed_setting()


@dataclass(frozen=True)
class LearSettings(SeededSettings):
    epochs: int = setting(5, "Epochs", "Passes over all constraints.", minimum=1, maximum=1000)
    exclude_benchmark: bool = setting(
        False,
        "Keep benchmark pairs out of the constraints",
        "Drops every constraint between the two words of a benchmark pair, in either order.",
    )
    batch_size: int = setting(
        128, "Batch size", "Negatives come from the batch.", minimum=1, maximum=1024, advanced=True
    )
    learning_rate: float = setting(
        0.05, "Learning rate", "Of Adagrad.", minimum=1e-6, maximum=10, advanced=True
    )
    attract_margin: float = setting(
        0.6, "Attract margin", "δ_att of equation 1.", minimum=0, maximum=2, advanced=True
    )
    repel_margin: float = setting(
        0.0, "Repel margin", "δ_rep, for antonyms.", minimum=0, maximum=2, advanced=True
    )
    regularisation: float = setting(
        1e-9,
        "Regularisation",
        "λ_reg, the pull towards the input vectors.",
        minimum=0,
        maximum=100,
        advanced=True,
    )


@dataclass(frozen=True)
class ClearSettings(LearSettings):
    dictionary_weight: float = setting(
        1.0,
        "Dictionary weight",
        "How strongly translations attract (λ_D). The CLEAR paper's 1e-9 transfers nothing.",
        minimum=0,
        maximum=100,
    )
    target_wordnets: bool = setting(
        False,
        "Draw constraints from the target languages' wordnets",
        "From each Open Multilingual Wordnet among the dictionaries. The CLEAR paper uses none.",
    )
