import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from lexgrade.web import progress
from tests.cast import client_for

TOKEN = "5e" * 16


@pytest.fixture
def reports(monkeypatch, client):
    """What a browser would be told after each report."""
    seen, write = [], progress._Note.write

    def write_and_ask(*arguments):
        write(*arguments)
        seen.append(tuple(client.get(reverse("progress", args=[TOKEN])).json().values()))

    monkeypatch.setattr(progress, "SECONDS_BETWEEN_REPORTS", 0)
    monkeypatch.setattr(progress._Note, "write", write_and_ask)
    return seen


def upload(cast, token):
    file = SimpleUploadedFile("pairs.csv", b"elm,tree\nash,tree\n")
    address = reverse("upload-pairs", args=[cast.study.pk], query={"progress": token})
    return client_for(cast.manager).post(address, {"file": file})


def test_an_upload_reports_its_steps_and_leaves_the_redirect_to_the_script(cast, client, reports):
    answer = upload(cast, TOKEN)
    assert (answer.status_code, answer["Location"]) == (204, reverse("pairs", args=[cast.study.pk]))
    assert reports.index(("Reading the file…", 1, 2)) < reports.index(("Importing…", 0, 0))
    assert client.get(reverse("progress", args=[TOKEN])).status_code == 204


def test_a_request_without_a_proper_token_is_answered_as_usual(cast, reports):
    assert (upload(cast, "../name").status_code, reports) == (302, [])


def test_an_archive_reports_its_share_and_is_sent_with_its_length(cast, reports):
    address = reverse("study-archive", args=[cast.study.pk], query={"progress": TOKEN})
    answer = client_for(cast.manager).get(address, headers={"Accept-Encoding": "gzip"})
    assert int(answer["Content-Length"]) == len(answer.getvalue())
    assert reports[0][1] < reports[-1][1] == reports[-1][2]
