"""The Celery app. Its one task takes the id of a job; `models_app.jobs` does the rest."""

import fcntl
from functools import cache

from celery import Celery
from django.conf import settings

RUN_JOB = "lexgrade.run_job"
QUEUES = ("short", "long")
EMBEDDED = settings.HOME / "broker.sqlite3"
POLL_SECONDS = 0.5

app = Celery("lexgrade", fixups=[])
app.conf.update(
    # The embedded broker keeps SQLite's rollback journal, so the WAL race cannot touch it.
    broker_url=settings.BROKER_URL or f"sqla+sqlite:///{EMBEDDED}",
    broker_transport_options=(
        {"socket_connect_timeout": 2, "socket_timeout": 10, "global_keyprefix": "lexgrade:"}
        if settings.BROKER_URL
        else {"connect_args": {"timeout": 30}}
    ),
    broker_connection_max_retries=None,
    task_publish_retry=False,
    task_ignore_result=True,
    # Together these keep a busy worker from holding a message that an idle one could take.
    task_acks_late=True,
    worker_prefetch_multiplier=1,
    worker_enable_remote_control=False,
    worker_hijack_root_logger=False,
)


@cache
def prepare_broker() -> None:
    """Make the embedded broker's tables, one process at a time, and drop delivered messages."""
    if settings.BROKER_URL:
        return
    from kombu.transport.sqlalchemy import Transport

    Transport.polling_interval = POLL_SECONDS
    with EMBEDDED.with_suffix(".lock").open("w") as lock, app.connection() as connection:
        fcntl.flock(lock, fcntl.LOCK_EX)
        channel = connection.default_channel
        for queue in QUEUES:
            channel.queue_declare(queue)
        channel.session.query(channel.message_cls).filter_by(visible=False).delete()
        channel.session.commit()


def announce(job_id: int, queue: str) -> None:
    prepare_broker()
    with app.connection_for_write() as connection:
        connection.ensure_connection(max_retries=0)
        app.send_task(RUN_JOB, [job_id], queue=queue, connection=connection)
