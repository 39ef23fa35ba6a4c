"""Values that the settings derive from this installation's files and environment."""

import hashlib
import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

import environ

_MAILER_OPTIONS = {
    "host": "EMAIL_HOST",
    "port": "EMAIL_PORT",
    "username": "EMAIL_HOST_USER",
    "password": "EMAIL_HOST_PASSWORD",
    "use_tls": "EMAIL_USE_TLS",
    "use_ssl": "EMAIL_USE_SSL",
}


def secret_key(path: Path) -> str:
    """The installation's key, made on first use and readable by its owner alone."""
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            # Linking fails if another process was first, so all end up with one key.
            with suppress(FileExistsError):
                os.link(draft.name, path)
    return path.read_text().strip()


def fingerprint(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted(folder.rglob("*.*")):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:10]


def storages_for(location: str) -> dict[str, dict[str, Any]]:
    """Django's `STORAGES`: a bucket for `s3://BUCKET/PREFIX`, and otherwise `MEDIA_ROOT`."""
    files: dict[str, Any] = {"BACKEND": "django.core.files.storage.FileSystemStorage"}
    if location.startswith("s3://"):
        bucket, _, prefix = location.removeprefix("s3://").partition("/")
        # By default a file being read is held in memory whole.
        options = {"bucket_name": bucket, "location": prefix, "max_memory_size": 2**24}
        files = {"BACKEND": "storages.backends.s3.S3Storage", "OPTIONS": options}
    static = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
    return {"default": files, "staticfiles": static}


def mailer_for(url: str) -> dict[str, Any]:
    """An entry of Django's `MAILERS`."""
    parts = environ.Env.email_url_config(url)
    options = {option: parts.get(name) for option, name in _MAILER_OPTIONS.items()}
    options = options | {"timeout": 20} if url.startswith("smtp") else {}
    return {"BACKEND": parts["EMAIL_BACKEND"], "OPTIONS": options}
