"""A data set's data sheet, from the study's own records."""

from collections import Counter
from typing import NamedTuple

from annotation.models import Dataset
from annotation.rating.validation import measure_validation
from annotation.releases.secrecy import HIDEABLE, hiding_terms
from evaluation.models import Part
from evaluation.sheets.release import Facts, release_sections
from lexcore.charts.canvas import figure
from lexcore.languages import language_name
from lexcore.typeset import markdown_table, markdown_text


class Section(NamedTuple):
    title: str
    facts: Facts


def data_sheet(dataset: Dataset) -> list[Section]:
    sections = [Section("Contents", _contents(dataset))]
    releases = [release for release in (dataset.release, dataset.other_release) if release]
    for release in releases:
        suffix = f" of {release}" if len(releases) > 1 else ""
        for title, facts in release_sections(release).items():
            sections.append(Section(title + suffix, facts))
    sections += [
        Section("Validation by bilingual raters", _validations(dataset)),
        Section("Evaluation", _evaluation(dataset)),
        Section("Use", _use(dataset)),
    ]
    return [section for section in sections if section.facts]


def as_markdown(dataset: Dataset) -> str:
    parts = [f"# {markdown_text(f'Data sheet: {dataset.study}, {dataset}')}\n"]
    for title, facts in data_sheet(dataset):
        table = markdown_table(["Item", "Record"], facts, text_columns=2)
        parts.append(f"## {markdown_text(title)}\n\n{table}")
    return "\n".join(parts)


def _contents(dataset: Dataset) -> Facts:
    study = dataset.study
    languages = dict.fromkeys(map(language_name, (dataset.lang1, dataset.lang2)))
    by_pos = Counter(row.pos or "not given" for row in dataset.rows())
    facts = [
        ("Study", study.name),
        ("Description", study.description),
        ("Origin", "Model-labelled sample, with simulated raters" if study.is_sample else ""),
        ("Languages", " and ".join(languages)),
        ("Pairs", f"{dataset.size:,}"),
        ("Parts of speech", ", ".join(f"{pos} {count:,}" for pos, count in by_pos.most_common())),
        ("Made", f"{dataset.created_at:%Y-%m-%d}" + ", and since superseded" * dataset.superseded),
    ]
    if dataset.kind == Dataset.Kind.DERIVED:
        rule = (
            f"From {dataset.release} and {dataset.other_release}, where a pair's two scores differ "
            f"by at most {dataset.max_diff}. Each crossed pair has their mean."
        )
        facts.append(("Derivation", rule))
    elif dataset.kind == Dataset.Kind.PUBLISHED:
        facts.append(("Derivation", "As its authors released it"))
    facts.append(("Content hash (SHA-256)", dataset.content_hash))
    return [(label, text) for label, text in facts if text]


def _validations(dataset: Dataset) -> Facts:
    found = map(measure_validation, dataset.validations.all())
    return [
        (
            f"Sample {number}",
            f"Average ρ with the derived scores {figure(result.average_rho)}; "
            f"{len(result.points):,} of {result.size:,} pairs rated",
        )
        for number, result in enumerate(found, 1)
    ]


def _evaluation(dataset: Dataset) -> Facts:
    facts = []
    for column in dataset.columns.defer("rows"):
        if column.part != Part.ALL:
            facts.append((column.get_part_display(), f"{column.size:,} test pairs"))
        elif column.copy_source is not None:
            facts.append(("ρ of copying the source score", figure(column.copy_source)))
    if split := hiding_terms(dataset.study)["split"]:
        facts.append(("Hidden scores", f"The test pairs of {HIDEABLE[split]}"))
    return facts


def _use(dataset: Dataset) -> Facts:
    study = dataset.study
    return [
        ("Licence", study.licence or "Not stated"),
        ("Citation", study.citation or "Not stated"),
    ]
