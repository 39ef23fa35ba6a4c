import pytest
from django.urls import reverse

from annotation.models import Rating
from annotation.releases.rules import release_edition, release_source_scores
from annotation.releases.secrecy import hide_test_scores
from annotation.studies.corrections import correct_pair
from lexcore.tables import FORMATS, read_pairs, read_ratings, read_table
from lexcore.words import Pair
from tests.cast import client_for


@pytest.fixture
def release(cast, send):
    cast.settle_german()
    send("upload-translations", "oak,tree,=Eiche,hoher Baum\n", replace=True)
    cast.store_scores(cast.rater, [6, 5, 0])
    cast.store_scores(cast.rater2, [5, 5])
    release_source_scores(cast.english, by=cast.manager)
    return release_edition(cast.german, by=cast.manager)


@pytest.mark.parametrize("extension", FORMATS)
def test_every_format_reads_back(cast, release, fetch, extension):
    german, derived = (
        read_pairs(fetch("dataset-download", dataset.pk, extension), language="de")
        for dataset in cast.study.datasets.filter(lang2="de")
    )
    tall_tree = "hoher_Baum" if extension == "txt" else "hoher Baum"
    assert [row[:2] for row in german] == [
        (Pair("Hund", "de", "Tier", "de", "N"), 5.5),
        (Pair("=Eiche", "de", tall_tree, "de", "N"), 5),
    ]
    assert derived[2][:2] == (Pair("oak", "en", tall_tree, "de", "N"), 5.35)


def test_the_published_layout(cast, release, fetch):
    file = fetch("dataset-download", cast.study.datasets.get(kind="derived").pk, "txt")
    assert file.name == "kinds-of-things-en-de-v1.1.txt"
    assert file.data.startswith(b"WORD1 WORD2 POS AVG_SCORE\nen_dog de_Tier N 5.7\n")


@pytest.mark.parametrize("layout", ["long", "wide"])
def test_single_ratings_are_by_pseudonym(cast, release, fetch, layout):
    dataset = release.datasets.get(kind="release")
    released = read_ratings(fetch("dataset-ratings", dataset.pk, layout, "csv"))
    live = read_ratings(fetch("edition-download", "de", f"ratings-{layout}", "xlsx"))
    assert released.raters == live.raters == ["de-rater-01", "de-rater-02"]
    assert (released.score, live.score) == ([6, 5, 5, 5], [6, 5, 5, 5, 0])


def test_the_history_has_answers_that_no_longer_count(cast, release, send, fetch):
    send("upload-translations", "dog,animal,Köter,Tier\n", replace=True)
    table = read_table(fetch("edition-download", "de", "rating-history", "csv"))
    assert table.column(table.header.index("status")).count("retired") == 2
    given = Rating.objects.earliest("pk").created_at.isoformat(timespec="seconds")
    assert table.column(table.header.index("time"))[0] == given


def test_hidden_scores_stay_out_of_every_download(cast, release, fetch):
    cast.study.pairs.update(random_split="train")
    cast.study.pairs.filter(position=1).update(random_split="test")
    hide_test_scores("random", 5, by=cast.manager)
    files = [("dataset-download", dataset.pk, "csv") for dataset in release.datasets.all()]
    files.append(("dataset-download", cast.study.datasets.get(kind="derived").pk, "txt"))
    files.append(("api-dataset-ratings", release.datasets.first().pk, "long", "csv"))
    for file in files:
        assert b"Hund" in fetch(*file).data
        assert b"Hund" not in fetch(*file, by=cast.researcher).data


def test_another_studys_data_set_is_not_found(cast, release):
    other = cast.other_manager
    url = reverse("dataset-download", args=[other.study_id, release.datasets.first().pk, "csv"])
    assert client_for(other).get(url).status_code == 404


def test_a_later_correction_leaves_a_releases_file_as_it_was(cast, release, fetch):
    arguments = "dataset-download", release.datasets.get(kind="release").pk, "csv"
    before = fetch(*arguments)
    correct_pair(cast.study.pairs.first(), word2="tail", relation="mero", by=cast.manager)
    assert fetch(*arguments) == before
