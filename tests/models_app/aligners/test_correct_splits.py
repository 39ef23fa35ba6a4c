import pytest
from django.core.files.base import ContentFile
from django.urls import reverse

from models_app.aligners.lexicons import open_lexicon
from models_app.aligners.rules import align_again
from models_app.aligners.splits import correct_split, corrections_of
from tests.aligners import make_aligner, text_file
from tests.cast import client_for
from tests.jobs import run_jobs


@pytest.fixture
def aligner(cast):
    return make_aligner(cast.manager)


def address(route, aligner, **query):
    return reverse(route, args=[aligner.study_id, aligner.pk], query=query)


def test_corrections_reach_the_next_aligner_and_leave_the_old_one_as_it_was(cast, aligner):
    client, page = client_for(cast.researcher), address("word-splits", aligner)
    client.post(page, {"word": "kidney", "parts": "kid + ney"})
    shown = client.post(page, {"word": "xenograft", "action": "whole"}, follow=True)

    again = align_again(aligner, by=cast.researcher)
    correct_split(open_lexicon(aligner), "kidney", None, by=cast.researcher)
    run_jobs()
    again.refresh_from_db()

    assert "without the latest corrections, to 2 words" in shown.text
    assert open_lexicon(again).split("kidney") == [("kid-", "ney")]
    assert open_lexicon(again).split("xenograft") == []
    assert open_lexicon(aligner).split("xenograft") == [("xeno-", "graft")]
    assert corrections_of(cast.study, "en") == {"xenograft": []}


@pytest.mark.parametrize("extension", ["csv", "xlsx", "tsv"])
def test_a_downloaded_list_comes_back_with_nothing_changed(cast, aligner, extension):
    client = client_for(cast.researcher)
    correct_split(open_lexicon(aligner), "xenograft", "", by=cast.researcher)
    saved = client.get(address("export-aligner", aligner, table="splits", type=extension))

    file = ContentFile(saved.getvalue(), f"splits.{extension}")
    answer = client.post(address("api-word-splits-file", aligner), {"file": file})

    assert answer.json() == {"changed": 0}


def test_a_file_with_a_bad_row_changes_nothing(cast, aligner):
    client, page = client_for(cast.researcher), address("word-splits", aligner, source="de")
    good = "Überlast\tüber- + last\nChirurg\tchir + urg\n"

    refused = client.post(page, {"file": text_file("splits.tsv", f"{good}niere\tni\n")})
    assert "line 3" in refused.text
    assert corrections_of(cast.study, "de") == {}

    client.post(page, {"file": text_file("splits.tsv", good)})
    assert corrections_of(cast.study, "de") == {"chirurg": [("chir-", "urg")]}
