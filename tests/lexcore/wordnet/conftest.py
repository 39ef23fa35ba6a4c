import pytest

from tests.needs import public_data


@pytest.fixture(autouse=True)
def _mirror(monkeypatch, tmp_path_factory):
    monkeypatch.setenv("LEXGRADE_MIRROR", str(public_data("mirror")))
    monkeypatch.setenv("LEXGRADE_CACHE", str(tmp_path_factory.getbasetemp() / "cache"))
