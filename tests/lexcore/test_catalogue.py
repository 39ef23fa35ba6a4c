import hashlib
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from lexcore.catalogue import RESOURCES, fetch, is_present, resources
from lexcore.errors import InputError
from tests.needs import public_data

CONTENT = b"dog hund\n"


@pytest.fixture
def served(tmp_path, monkeypatch):
    """The file behind `muse-de`, on a server of this test's own."""
    server = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path))
    threading.Thread(target=server.serve_forever, args=(0.01,)).start()
    pin = f"{hashlib.sha256(CONTENT).hexdigest()} {len(CONTENT)}"
    address = f"http://127.0.0.1:{server.server_port}"
    group = {"folder": "muse", "address": address, "files": {"en-de.txt": pin}}
    monkeypatch.setitem(resources._PINNED, "muse-de", [group])
    monkeypatch.setenv("LEXGRADE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("LEXGRADE_MIRROR", raising=False)
    (tmp_path / "en-de.txt").write_bytes(CONTENT)
    yield tmp_path / "en-de.txt"
    server.shutdown()
    server.server_close()


def test_a_resource_is_downloaded_once_after_its_licence_is_named(served):
    stages = []
    assert not is_present("muse-de")
    (path,) = fetch("muse-de", lambda stage, *_: stages.append(stage))
    served.unlink()
    assert is_present("muse-de") and fetch("muse-de") == [path]
    assert path.read_bytes() == CONTENT
    assert "non-commercial" in stages[0]


def test_a_changed_file_is_refused_and_not_kept(served):
    served.write_bytes(b"something else")
    with pytest.raises(InputError, match="checksum"):
        fetch("muse-de")
    assert not is_present("muse-de")


def test_a_failed_download_says_what_to_get_and_where_to_put_it(served, tmp_path):
    served.unlink()
    with pytest.raises(InputError) as refusal:
        fetch("muse-de")
    assert f"/en-de.txt as {tmp_path}/home/downloads/muse/en-de.txt" in str(refusal.value)


def test_with_a_mirror_nothing_is_downloaded(served, tmp_path, monkeypatch):
    monkeypatch.setenv("LEXGRADE_MIRROR", str(tmp_path / "mirror"))
    with pytest.raises(InputError, match="LEXGRADE_MIRROR has no intact copy"):
        fetch("muse-de")


def test_every_pin_matches_the_public_files(monkeypatch):
    monkeypatch.setenv("LEXGRADE_MIRROR", str(public_data("mirror")))
    for name, resource in RESOURCES.items():
        assert sum(path.stat().st_size for path in fetch(name)) == resource.size
