"""PostgreSQL, Redis and an S3 mock on free loopback ports, each gone when its block ends.

`python -m tests.servers COMMAND...` runs a command on a fresh PostgreSQL and Redis.
"""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from tests.needs import missing
from tests.site import free_port


def find_program(name, package):
    """Debian keeps PostgreSQL's programs, and nginx, off a user's PATH."""
    versions = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    path = os.pathsep.join([os.environ["PATH"], *versions, "/usr/sbin"])
    return shutil.which(name, path=path) or missing(f"needs Debian's {package}")


@contextmanager
def running(command, is_ready, stop=signal.SIGTERM, **options):
    with tempfile.TemporaryFile("w+") as log:
        process = subprocess.Popen(list(map(str, command)), stdout=log, stderr=log, **options)
        try:
            deadline = time.monotonic() + 120
            while not is_ready():
                if process.poll() is not None or time.monotonic() > deadline:
                    log.seek(0)
                    raise AssertionError(f"{command[0]} did not start:\n{log.read()}")
                time.sleep(0.05)
            yield process
        finally:
            process.send_signal(stop)
            process.wait(60)


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def postgresql():
    """Gives the URL of an empty database. `new_database` makes more."""
    programs = Path(find_program("initdb", "postgresql")).resolve().parent
    port = free_port()
    with tempfile.TemporaryDirectory(prefix="lexgrade-postgresql-") as folder:
        options = {"cwd": folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            shutil.chown(folder, "nobody")
            options |= {"user": "nobody", "extra_groups": []}
        create = ["-U", "lexgrade", "-A", "trust", "-E", "UTF8", "--locale=C.UTF-8", "--no-sync"]
        subprocess.run(
            [programs / "initdb", *create, "data"], check=True, stdout=subprocess.DEVNULL, **options
        )
        serve = [programs / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", port, "-k", ""]
        ask = [programs / "pg_isready", "-q", "-h", "127.0.0.1", "-p", str(port), "-U", "lexgrade"]
        with running(serve, lambda: subprocess.call(ask) == 0, signal.SIGQUIT, **options):
            yield new_database(f"postgres://lexgrade@127.0.0.1:{port}/postgres")


def new_database(url):
    """The URL of a new, empty database on the same server."""
    import psycopg

    name = f"lexgrade_{time.monotonic_ns()}"
    with psycopg.connect(url, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
    return f"{url.rpartition('/')[0]}/{name}"


@contextmanager
def redis():
    """Gives the URL of the broker."""
    program, port = find_program("redis-server", "redis-server"), free_port()
    with tempfile.TemporaryDirectory(prefix="lexgrade-redis-") as folder:
        serve = [program, "--bind", "127.0.0.1", "--port", port, "--save", "", "--dir", folder]
        with running(serve, lambda: listens(port)):
            yield f"redis://127.0.0.1:{port}/0"


@contextmanager
def s3():
    """Gives the environment variables that make an empty bucket the storage."""
    import boto3

    port = free_port()
    address = f"http://127.0.0.1:{port}"
    serve = [sys.executable, "-m", "moto.server", "-H", "127.0.0.1", "-p", port]
    with running(serve, lambda: listens(port)):
        client = boto3.client(
            "s3",
            "us-east-1",
            endpoint_url=address,
            aws_access_key_id="t",
            aws_secret_access_key="t",
        )
        client.create_bucket(Bucket="studies")
        yield {
            "LEXGRADE_STORAGE": "s3://studies/lexgrade",
            "AWS_ENDPOINT_URL": address,
            "AWS_DEFAULT_REGION": "us-east-1",
            "AWS_ACCESS_KEY_ID": "t",
            "AWS_SECRET_ACCESS_KEY": "t",
            "AWS_EC2_METADATA_DISABLED": "true",
        }


if __name__ == "__main__":
    with postgresql() as database, redis() as broker:
        cluster = {"DATABASE_URL": database, "CELERY_BROKER_URL": broker}
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | cluster))
