import pytest
from django.core.management import CommandError, call_command

from annotation.models import Role, Study
from annotation.people.rules import add_member
from lexcore.catalogue import fetch
from lexcore.errors import InputError
from models_app.catalogue.rules import add_vectors, fetch_public, get_benchmarks, withdraw
from models_app.jobs.kinds import job_kind
from models_app.models import Job, SharedResource
from models_app.models.job import Queue
from models_app.training.options import options_of
from tests.cast import client_for
from tests.jobs import run_jobs
from tests.models_app.material import trained
from tests.needs import public_data


@pytest.fixture
def downloads(monkeypatch, tmp_path):
    """No mirror and no network. Lists the files that the server tries to download."""
    tried = []

    def fail(file):
        tried.append(file.path)
        raise ConnectionError

    monkeypatch.delenv("LEXGRADE_MIRROR")
    monkeypatch.setenv("LEXGRADE_HOME", str(tmp_path))
    monkeypatch.setattr("lexcore.catalogue.fetching._download", fail)
    return tried


def test_with_no_network_the_page_says_what_to_download_and_where_to_put_it(
    cast, downloads, tmp_path
):
    client = client_for(cast.admin)
    client.post("/catalogue/hyperlex/fetch/")
    run_jobs(may_fail=True)
    assert f"hyperlex-data.zip as {tmp_path}/downloads/hyperlex/" in client.get("/catalogue/").text
    assert str(tmp_path) not in client_for(cast.researcher).get("/catalogue/").text


def test_a_job_downloads_only_what_an_administrator_has_fetched(cast, downloads):
    needs_wordnet = job_kind("under-test", Queue.LONG)(lambda run: fetch("wordnet"))

    def error():
        job = needs_wordnet.enqueue("Test", study=cast.study, by=cast.researcher.user)
        run_jobs(may_fail=True)
        return Job.objects.get(pk=job.pk).error

    withdraw(fetch_public("wordnet", by=cast.admin), by=cast.admin)
    assert "Ask a site administrator" in error()
    assert downloads == []
    SharedResource.objects.create(source="wordnet")
    assert "could not be downloaded" in error()


def test_non_commercial_resources_need_a_confirmation(cast):
    with pytest.raises(InputError, match="non-commercial use only"):
        fetch_public("muse-de", by=cast.admin)
    get_benchmarks(by=cast.admin, non_commercial=False)
    assert not SharedResource.objects.filter(source__startswith="muse").exists()
    get_benchmarks(by=cast.admin, non_commercial=True)
    assert SharedResource.objects.filter(source__startswith="muse").count() == 3
    assert Job.objects.filter(arguments__source="wordnet").count() == 1


def test_a_vector_file_on_the_server_serves_every_study_without_showing_its_path(cast, tmp_path):
    (path := tmp_path / "news.vec").write_text("dog 1 0\nanimal 1 1\n")
    with pytest.raises(InputError, match="which language"):
        add_vectors(str(path), by=cast.admin)
    add_vectors(str(path), "English", by=cast.admin)
    run_jobs()
    model = trained(cast, "distributional")
    assert model.made_from == [["Vectors: en", "news.vec"]]
    for place in ("training-options", "models", "jobs"):
        answer = client_for(cast.researcher).get(f"/api/studies/{cast.study.pk}/{place}/")
        assert str(tmp_path) not in answer.text


@pytest.mark.parametrize("source", ["../model", "hub:a/b/c", "a b"])
def test_what_is_neither_a_hub_model_nor_a_full_path_is_refused(cast, source):
    with pytest.raises(InputError, match="OWNER/NAME"):
        add_vectors(source, by=cast.admin)


def test_the_command_imports_the_benchmarks_once(cast, monkeypatch):
    monkeypatch.setenv("LEXGRADE_MIRROR", str(public_data("mirror")))
    for _ in range(2):
        call_command("benchmarks", "--no-encoder")
    study = Study.objects.get(members__user=cast.admin)
    assert (study.pairs.count(), study.editions.count()) == (2616, 4)
    assert {"wordnet", "omw-hr"} <= options_of(study).keys()
    assert f'/{study.pk}/">Open the study' in client_for(cast.admin).get("/catalogue/").text


def test_inside_a_study_the_page_and_its_buttons_stay_there(cast):
    add_member(cast.study, cast.admin, Role.RESEARCHER)
    client, url = client_for(cast.admin), f"/studies/{cast.study.pk}/models/catalogue/"
    assert f'<a href="{url}" aria-current="page">Catalogue' in client.get(url).text
    assert client.post("/catalogue/wordnet/fetch/", headers={"Referer": url}).url == url
    assert client.post(url, {"source": "some/encoder"}).url == url


def test_the_page_names_an_encoder_to_start_with(cast):
    page = client_for(cast.admin).get("/catalogue/").text
    assert 'value="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"' in page


def test_the_command_needs_an_account(db):
    with pytest.raises(CommandError, match="first account"):
        call_command("benchmarks")
