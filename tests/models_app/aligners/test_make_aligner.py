import pytest
from django.urls import reverse

from lexcore.errors import InputError
from models_app.aligners.lexicons import open_lexicon
from models_app.aligners.rules import remove_aligner, request_aligner
from models_app.aligners.verdicts import judge
from models_app.resources.uploads import remove_resource
from tests.aligners import make_aligner, text_file, upload, upload_inputs
from tests.cast import client_for
from tests.corpora import corpus_text, dictionary_pairs, pair_list
from tests.jobs import run_jobs

SETTINGS = {"method": "best", "association": "pmi", "similarity": "cosine", "window": 5}


def test_files_uploaded_with_the_form_become_a_lexicon(cast):
    first, _, rest = corpus_text("de").partition("\n")
    files = {
        "source_corpus_files": text_file("en.txt", corpus_text("en")),
        "target_corpus_files": [text_file("a.txt", first), text_file("a.txt", rest, "utf-16")],
        "dictionaries_files": text_file("words.tsv", pair_list(dictionary_pairs("de"))),
        "target_affixes_files": text_file("affixes.txt", "über-\nxeno-\n"),
    }
    client = client_for(cast.researcher)

    waiting = client.post(
        reverse("new-aligner", args=[cast.study.pk]), SETTINGS | files, follow=True
    )
    run_jobs()

    assert "The lexicon appears here" in waiting.text
    aligner = cast.study.aligners.get()
    assert aligner.settings == {"association": "pmi", "similarity": "cosine", "window": 5}
    assert set(open_lexicon(aligner, "de").morphemes) == {"über-", "xeno-"}
    assert "überspannung" in client.get(waiting.request["PATH_INFO"], {"q": "overvoltage"}).text


def test_a_corpus_in_the_wrong_language_fails_the_job_with_its_cause(cast):
    inputs = upload_inputs(cast.manager)
    inputs["target_corpus"] = [upload(cast.manager, "corpus", "de", corpus_text("fr"))]
    aligner = request_aligner("de", inputs, by=cast.manager)

    run_jobs(may_fail=True)

    page = client_for(cast.manager).get(reverse("aligner", args=[cast.study.pk, aligner.pk]))
    assert "The corpus given as German seems to be in French" in page.text


def test_the_api_takes_only_keys_of_the_study(cast):
    (source,), (target,), dictionaries = upload_inputs(cast.manager).values()
    body = {"language": "German", "source_corpus": source, "dictionaries": dictionaries}

    def post(**more):
        address = reverse("api-aligners", args=[cast.study.pk])
        return client_for(cast.researcher).post(address, body | more, "application/json")

    for foreign in ("/tmp", source, upload(cast.other_manager, "corpus", "de", "Wörter")):
        assert "not among those at hand" in post(target_corpus=foreign).json()["detail"]
    assert "must be odd" in post(target_corpus=target, settings={"window": 4}).json()["detail"]
    assert post(target_corpus=target).json()["job"]["state"] == "queued"


def test_removing_an_aligner_frees_its_files_and_keeps_people_s_work(cast):
    aligner = make_aligner(cast.manager)
    judge(aligner, "en", "over-", "über-", "accepted", by=cast.researcher)

    with pytest.raises(InputError, match="while the aligner English–German uses it"):
        remove_resource(cast.study.resources.first(), by=cast.manager)
    with pytest.raises(InputError, match="Only the person who made"):
        remove_aligner(aligner, by=cast.researcher)
    remove_aligner(aligner, by=cast.manager)
    remove_resource(cast.study.resources.first(), by=cast.manager)

    assert (cast.study.aligners.count(), cast.study.verdicts.count()) == (0, 1)
