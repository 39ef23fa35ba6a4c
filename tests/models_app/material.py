"""A tiny taxonomy and dictionary for the standing cast."""

from django.core.files.base import ContentFile

from models_app.resources.uploads import add_resource
from models_app.training.rules import request_training
from tests.jobs import run_jobs

TAXONOMY = "dog animal\ncat animal\npoodle dog\npoodle animal\noak tree\ntree plant\noak plant\n"
DICTIONARY = "dog Hund\ncat Katze\nanimal Tier\noak Eiche\ntree Baum\nplant Pflanze\n"


def upload(member, text, role="entailment", language="en", name="list.txt"):
    data = text.encode() if isinstance(text, str) else text
    return add_resource(ContentFile(data, name), role, language, by=member)


def upload_material(cast):
    return [
        upload(cast.researcher, TAXONOMY, name="taxonomy.txt"),
        upload(cast.researcher, DICTIONARY, "dictionary", "de", "en-de.txt"),
    ]


def trained(cast, kind="clear", **choices):

    if not cast.study.resources.exists():
        upload_material(cast)
    (model,) = request_training(kind, by=cast.researcher, **choices)
    run_jobs()
    model.refresh_from_db()
    return model
