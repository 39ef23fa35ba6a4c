from pathlib import Path

from annotation.files.published import import_benchmarks
from lexcore.catalogue import RESOURCES, fetch
from lexcore.grader.readers import fetch_reader
from lexcore.progress import Progress
from lexcore.vectors.files import read_vector_file
from lexcore.vectors.sources import is_encoder
from models_app.catalogue.shelf import READERS
from models_app.jobs.kinds import job_kind
from models_app.jobs.run import Run
from models_app.models.job import Queue


def fetch_source(source: str, progress: Progress) -> None:
    """Download it if need be, and see that it can be read."""
    if source in RESOURCES:
        fetch(source, progress)
    elif source in READERS:
        fetch_reader(READERS[source], progress)
    elif is_encoder(source):
        from lexcore.vectors.transformer import embed  # Loads torch.

        progress("Getting the encoder", 0, 0)
        embed(source, ["word"])
    else:
        read_vector_file(Path(source), 1000, progress=progress)


@job_kind("fetch", Queue.LONG)
def fetch_shared(run: Run, source: str, as_study: bool = False) -> dict[str, int] | None:
    fetch_source(source, run.progress)
    if as_study and run.job.by:
        return {"study": import_benchmarks(by=run.job.by, progress=run.progress).pk}
    return None
