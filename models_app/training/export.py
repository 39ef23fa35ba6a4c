from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from lexcore.entailment.export import word2vec_chunks
from lexcore.errors import InputError
from models_app.explorer.spaces import space_of
from models_app.models import TrainedModel

FORMATS = {"bin": "word2vec binary", "vec": "word2vec text"}


def export_space(model: TrainedModel, format: str, language: str) -> StreamingHttpResponse:
    """The model's vectors as a download: of one language, or of all with prefixes."""
    space = space_of(model)
    if format not in FORMATS:
        raise InputError(f"The format must be {' or '.join(FORMATS)}.")
    if language and language not in space.languages:
        raise InputError(f"{model} has only these languages: {', '.join(space.languages)}.")
    name = "-".join(filter(None, [slugify(model.name) or "model", language]))
    return StreamingHttpResponse(
        word2vec_chunks(space.space, binary=format == "bin", language=language),
        content_type="application/octet-stream",
        headers={
            "Content-Disposition": content_disposition_header(True, f"{name}.{format}") or "",
            # Floats hardly compress, and trying would hold a core for minutes.
            "Content-Encoding": "identity",
        },
    )
