import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from lexcore.tables import Upload
from tests.cast import client_for


@pytest.fixture
def send(cast):
    """Posts a file to an import route of the API, and gives the answer as one text."""

    def post(route, content, by=None, **fields):
        data = content.encode() if isinstance(content, str) else content
        args = [cast.study.pk] if route == "upload-pairs" else [cast.study.pk, "de"]
        fields["file"] = SimpleUploadedFile("work.csv", data)
        answer = client_for(by or cast.manager).post(reverse(f"api-{route}", args=args), fields)
        if answer.status_code == 200:
            return " ".join(["OK:", *answer.json()["summary"]])
        assert answer.status_code == 400
        return " ".join(["Refused:", answer.json()["detail"], *answer.json()["problems"]])

    return post


@pytest.fixture
def fetch(cast):
    def get(route, *args, by=None):
        answer = client_for(by or cast.manager).get(reverse(route, args=[cast.study.pk, *args]))
        assert answer.status_code == 200
        return Upload(answer.filename, answer.getvalue())

    return get
