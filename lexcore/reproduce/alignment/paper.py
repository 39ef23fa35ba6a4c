"""P1, P5, P10, Acc. and MAP as Hazem and Daille (2016) print them, by table."""

from lexcore.morphemes.settings import CONTEXT_MODELS

Figures = dict[str, tuple[float, ...]]


def _of_models(*rows: tuple[float, ...]) -> Figures:
    return dict(zip(CONTEXT_MODELS, rows, strict=True))


PAPER_TABLES: dict[str, tuple[str, Figures]] = {
    "morphemes-breast-cancer.en-fr": (
        "1",
        _of_models(
            (16.9, 35.0, 38.0, 39.7, 23.9),
            (30.9, 32.7, 32.7, 32.7, 31.8),
            (27.4, 40.3, 43.2, 43.2, 32.7),
            (21.0, 33.3, 39.1, 61.9, 27.8),
            (28.6, 38.5, 42.1, 60.8, 34.1),
        ),
    ),
    "morphemes-breast-cancer.fr-en": (
        "2",
        _of_models(
            (19.2, 36.2, 38.5, 41.5, 26.2),
            (30.9, 32.7, 32.7, 32.7, 31.8),
            (33.9, 43.8, 45.0, 45.0, 38.5),
            (25.1, 35.0, 38.0, 68.4, 29.8),
            (29.8, 40.3, 44.4, 67.2, 35.2),
        ),
    ),
    "morphemes-wind-energy.en-fr": (
        "3",
        _of_models(
            (23.7, 36.2, 38.7, 38.7, 29.1),
            (38.7, 40.0, 40.0, 40.0, 39.2),
            (36.2, 43.7, 45.0, 45.0, 39.4),
            (25.0, 38.7, 43.7, 63.7, 31.0),
            (31.2, 43.7, 47.5, 65.0, 37.2),
        ),
    ),
    "morphemes-wind-energy.fr-en": (
        "4",
        _of_models(
            (28.7, 36.2, 37.5, 37.5, 31.3),
            (40.0, 40.0, 40.0, 40.0, 40.0),
            (36.2, 43.7, 45.0, 45.0, 39.1),
            (22.5, 37.5, 42.5, 67.5, 29.5),
            (25.0, 38.5, 43.7, 66.2, 31.6),
        ),
    ),
    "terms-breast-cancer.en-fr": (
        "5",
        {"distapp": (6.25, 12.5, 18.7, 50.0, 10.7)}
        | _of_models(
            (21.8, 21.8, 21.8, 21.8, 21.9),
            (34.3, 37.5, 37.5, 37.5, 35.9),
            (18.7, 25.0, 25.0, 25.0, 20.4),
            (18.7, 25.0, 25.0, 25.0, 20.4),
            (18.7, 25.0, 25.0, 25.0, 20.4),
        ),
    ),
}
