import pytest
from django.core.files.storage import default_storage

from lexgrade.installation import storages_for
from models_app.resources.uploads import remove_resource
from models_app.training.rules import remove_model
from tests.cast import client_for
from tests.models_app.material import trained, upload_material
from tests.servers import s3


@pytest.fixture
def bucket(settings, monkeypatch, tmp_path):
    with s3() as environment:
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        settings.STORAGES = storages_for(environment["LEXGRADE_STORAGE"])
        settings.MEDIA_ROOT = tmp_path / "unused"
        yield default_storage.bucket
    assert not settings.MEDIA_ROOT.exists()


def test_machines_share_uploads_and_models_through_a_bucket(
    cast, bucket, monkeypatch, tmp_path, django_capture_on_commit_callbacks
):
    monkeypatch.setenv("LEXGRADE_CACHE", str(tmp_path / "web"))
    upload_material(cast)
    monkeypatch.setenv("LEXGRADE_CACHE", str(tmp_path / "worker"))
    model = trained(cast)
    assert f"lexgrade/{model.folder}/vectors.npy" in [item.key for item in bucket.objects.all()]

    monkeypatch.setenv("LEXGRADE_CACHE", str(tmp_path / "other web"))
    address = f"/api/studies/{cast.study.pk}/models/{model.pk}/explore/?word1=dog&word2=animal"
    assert client_for(cast.manager).get(address).json()["degrees"]["forward"]["generality"] > 0

    with django_capture_on_commit_callbacks(execute=True):
        remove_model(model, by=cast.manager)
        for resource in cast.study.resources.all():
            remove_resource(resource, by=cast.manager)
    assert list(bucket.objects.all()) == []
