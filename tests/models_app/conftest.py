import pytest


@pytest.fixture(autouse=True)
def empty_mirror(monkeypatch, tmp_path):
    """No public resource is at hand, and none can be downloaded."""
    monkeypatch.setenv("LEXGRADE_MIRROR", str(tmp_path / "mirror"))
