import pytest
from django.db import OperationalError
from django.utils import timezone

from annotation.models import EditionPair, SourcePair, Study
from annotation.studies.pairs import add_language, add_pairs
from annotation.studies.rules import create_study
from annotation.studies.staging import LEASE, Staging, staging
from lexcore.errors import InputError


def many(count):
    return [SourcePair(word1=f"kind{n}", word2=f"class{n}") for n in range(count)]


def test_pairs_added_midway_reach_every_language_and_leave_earlier_splits_alone(cast):
    before = list(cast.study.pairs.values())
    add_pairs(many(20), by=cast.manager)
    french = add_language("French", by=cast.manager)
    assert list(cast.study.pairs.values()[:6]) == before
    assert {pair.random_split for pair in cast.study.pairs.all()} == {"train", "dev", "test"}
    assert cast.english.pairs.filter(state="settled").count() == 26
    assert [
        edition.pairs.filter(state="translating").count() for edition in (cast.german, french)
    ] == [26, 26]


def test_an_import_that_fails_halfway_shows_nothing_and_can_be_run_again(cast, monkeypatch):
    def full_disk(stage):
        assert cast.german.pairs.count() == 6
        raise OperationalError

    with monkeypatch.context() as patch:
        patch.setattr(Staging, "show", full_disk)
        with pytest.raises(OperationalError):
            add_pairs(many(1200), by=cast.manager)
    assert cast.study.pairs.count() == 6
    add_pairs(many(2), by=cast.manager)
    assert [pair.position for pair in cast.study.pairs.all()] == list(range(1, 9))
    assert EditionPair.with_staged.count() == 16


def test_one_import_runs_at_a_time_and_a_dead_one_gives_way(cast):
    with staging(cast.study), pytest.raises(InputError, match="being added"):
        add_language("fr", by=cast.manager)
    Study.objects.update(staging_at=timezone.now() - 2 * LEASE)
    assert add_language("fr", by=cast.manager).pairs.count() == 6


@pytest.mark.parametrize(("language", "cause"), [("DEU", "already has"), ("x y", "not a language")])
def test_a_bad_language_is_refused(cast, language, cause):
    with pytest.raises(InputError, match=cause):
        add_language(language, by=cast.manager)


def test_in_a_symmetric_study_a_reversed_pair_goes_where_its_twin_went(cast):
    manager = create_study(name="Similarity", symmetric=True, by=cast.admin)
    forward = [(f"x{number}", f"y{number}") for number in range(20)]
    for batch in (forward, [words[::-1] for words in forward[5:]]):
        add_pairs([SourcePair(word1=one, word2=other) for one, other in batch], by=manager)
    parts = [pair.random_split for pair in manager.study.pairs.all()]
    assert parts[5:20] == parts[20:]
