import gzip
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from lexcore.errors import InputError
from lexcore.grader.taxonomy import read_links
from lexcore.models.inputs import ConstraintFile
from models_app.resources.uploads import add_resource, remove_resource
from models_app.storage import local_file
from models_app.training.options import options_of
from models_app.training.rules import request_training
from tests.cast import client_for
from tests.jobs import run_jobs
from tests.models_app.material import upload, upload_material

LARGE = "".join(f"word{number} {'0.25 ' * 49}1\n" for number in range(5000))


def test_an_upload_shows_what_it_holds(cast):
    file = SimpleUploadedFile("en-de.csv", "en;de\r\nbear;Bär\r\nnull;null\r\n".encode("utf-16"))
    fields = {"file": file, "role": "dictionary", "language": "German"}
    address = f"/studies/{cast.study.pk}/models/files/"
    page = client_for(cast.researcher).post(address, fields, follow=True)
    assert "2 pairs: bear → Bär, null → null" in page.text


def test_an_encoding_is_taken_from_the_language_and_never_guessed(cast):
    def send(language):
        file = SimpleUploadedFile("list.csv", "breskva,voće\r\n".encode("cp1250"))
        return add_resource(file, "entailment", language, by=cast.manager)

    with pytest.raises(InputError, match="encoding cannot be told for certain"):
        send("en")
    croatian = send("hr")
    assert croatian.summary == "1 pair: breskva → voće"
    links = read_links([ConstraintFile("entailment", "hr", local_file(croatian.file))])
    assert "voće" in str(links["entailment"])


def test_the_api_takes_compressed_vectors(cast):
    file = SimpleUploadedFile("../my vectors.vec.gz", gzip.compress(b"9 2\ndog 1 0\ncat 0 1\n"))
    fields = {"file": file, "role": "vectors", "language": "en"}
    made = client_for(cast.manager).post(f"/api/studies/{cast.study.pk}/resources/", fields).json()
    assert made["summary"] == "2 vectors of 2 dimensions, 2 kept. The header says 9."
    assert made["key"] in options_of(cast.study)


@pytest.mark.parametrize(
    ("text", "role", "message"),
    [
        ("dog animal\ncat animal\noak\n", "entailment", "line 3"),
        ("dog 1 0 0\ncat 0 1 0\noak 1\n", "vectors", "line 3"),
        ("", "synonyms", "empty"),
        ("dog Hund\n", "dictionary", "language that it translates into"),
    ],
)
def test_a_bad_file_is_refused_and_leaves_nothing(cast, settings, tmp_path, text, role, message):
    settings.MEDIA_ROOT = tmp_path
    with pytest.raises(InputError, match=message) as refusal:
        upload(cast.researcher, text, role)
    assert str(tmp_path) not in str(refusal.value)
    assert not cast.study.resources.exists()
    assert not any(path.is_file() for path in Path(tmp_path).rglob("*"))


def test_a_large_file_is_offered_only_once_a_job_has_found_it_sound(cast):
    sound = upload(cast.researcher, LARGE, "vectors")
    cut = upload(cast.researcher, LARGE[:-40], "vectors")
    assert not any(option.upload for option in options_of(cast.study).values())
    run_jobs(may_fail=True)
    assert [o.upload for o in options_of(cast.study).values() if o.upload] == [sound]
    cut.job.refresh_from_db()
    assert "line 5000" in cut.job.error.replace(",", "")


def test_an_oversized_request_is_refused_by_its_header(cast):
    def status(person, address, length):
        return client_for(person).post(address, CONTENT_LENGTH=str(length)).status_code

    files = f"/studies/{cast.study.pk}/models/files/"
    assert status(cast.manager, files, 7 * 2**30) == 413
    assert status(cast.manager, f"/studies/{cast.study.pk}/models/train/", 2**30) == 413
    assert status(None, files, 2**30) == 413


def test_a_file_goes_only_when_no_training_needs_it(cast, django_capture_on_commit_callbacks):
    taxonomy, _ = upload_material(cast)
    (model,) = request_training("lear", by=cast.researcher)
    with pytest.raises(InputError, match="is being trained"):
        remove_resource(taxonomy, by=cast.researcher)
    model.job.state = "cancelled"
    model.job.save()
    with django_capture_on_commit_callbacks(execute=True):
        remove_resource(taxonomy, by=cast.researcher)
    assert not local_file(taxonomy.file).exists()
