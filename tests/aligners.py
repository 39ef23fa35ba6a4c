"""An English and German aligner for the standing cast."""

from django.core.files.base import ContentFile

from models_app.aligners.rules import request_aligner
from models_app.resources.uploads import add_resource
from models_app.training.options import file_key
from tests.corpora import corpus_text, dictionary_pairs, pair_list
from tests.jobs import run_jobs


def text_file(name, text, encoding="utf-8"):
    return ContentFile(text.encode(encoding), name)


def upload(member, role, language, text):
    return file_key(add_resource(text_file(f"{role}.txt", text), role, language, by=member))


def upload_inputs(member):
    return {
        "source_corpus": [upload(member, "corpus", "en", corpus_text("en"))],
        "target_corpus": [upload(member, "corpus", "de", corpus_text("de"))],
        "dictionaries": [upload(member, "dictionary", "de", pair_list(dictionary_pairs("de")))],
    }


def make_aligner(member):
    aligner = request_aligner("de", upload_inputs(member), by=member)
    run_jobs()
    aligner.refresh_from_db()
    return aligner
