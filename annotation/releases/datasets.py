import hashlib
import json
from collections.abc import Iterable
from decimal import Decimal

from annotation.models import Dataset, Release
from annotation.models.release import Row
from annotation.signals import dataset_created


def store_dataset(
    kind: Dataset.Kind,
    rows: Iterable[Row],
    release: Release,
    other: Release | None = None,
    max_diff: Decimal | None = None,
) -> Dataset:
    """Store the rows as the latest data set of their kind and languages. Needs a transaction."""
    content = [[*row[:5], row.score.as_integer_ratio(), row.sources] for row in rows]
    study = release.edition.study
    lang1, lang2 = release.edition.language, (other or release).edition.language
    name = str(release)
    if other:
        version = (
            "published" if kind == Dataset.Kind.PUBLISHED else f"v{release.number}.{other.number}"
        )
        name = f"{lang1}-{lang2} {version}"
    study.datasets.filter(kind=kind, lang1=lang1, lang2=lang2).update(superseded=True)
    dataset = study.datasets.create(
        kind=kind,
        name=name,
        lang1=lang1,
        lang2=lang2,
        release=release,
        other_release=other,
        max_diff=max_diff,
        size=len(content),
        content=content,
        content_hash=content_hash(content),
    )
    dataset_created.send(Dataset, dataset=dataset)
    return dataset


def content_hash(content: object) -> str:
    text = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()
