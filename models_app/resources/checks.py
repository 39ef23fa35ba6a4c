"""Reading an upload through, so that a bad file is refused before anyone trains on it."""

from lexcore.entailment.settings import VectorSettings
from lexcore.errors import InputError
from lexcore.morphemes.affixes import read_affixes
from lexcore.morphemes.documents import describe_corpus
from lexcore.progress import Progress, silent
from lexcore.tables import Upload, in_unicode, read_word_pairs
from lexcore.vectors.files import read_vector_file
from models_app.models import Resource
from models_app.storage import local_file

Role = Resource.Role
PAIR_LISTS = (Role.ENTAILMENT, Role.SYNONYMS, Role.ANTONYMS, Role.DICTIONARY)
EXAMPLES = 3


def check_resource(resource: Resource, progress: Progress = silent) -> None:
    """Fill in what the file holds, without saving. A file that cannot be used raises."""
    if resource.role == Role.VECTORS:
        path = local_file(resource.file)
        note = read_vector_file(path, VectorSettings().max_words, progress=progress).note
        resource.summary = note.removeprefix(f"{path.name}: ")
    elif resource.role in PAIR_LISTS:
        progress(f"Reading {resource.name}", 0, 0)
        _check_pairs(resource)
    elif resource.role == Role.CORPUS:
        resource.summary = describe_corpus(local_file(resource.file))
    elif resource.role == Role.AFFIXES:
        affixes = read_affixes(_text(resource))
        resource.summary = f"{len(affixes):,} affixes: {', '.join(sorted(affixes)[:EXAMPLES])}"


def _languages(resource: Resource) -> list[str]:
    """Training reads it in the same languages, and so in the same encoding."""
    source = [resource.study.source_language] if resource.role == Role.DICTIONARY else []
    return [*source, resource.language]


def _text(resource: Resource) -> Upload:
    upload = Upload(resource.name, local_file(resource.file).read_bytes())
    return in_unicode(upload, *_languages(resource))


def _check_pairs(resource: Resource) -> None:
    pairs = read_word_pairs(_text(resource), languages=_languages(resource))
    if not pairs:
        raise InputError(f"{resource.name}: the file has no pairs.")
    # People see from these whether the columns are the right way round, and the encoding right.
    examples = ", ".join(f"{pair.word1} → {pair.word2}" for pair in pairs[:EXAMPLES])
    resource.pairs = len(pairs)
    resource.summary = f"{len(pairs):,} pair{'s' * (len(pairs) > 1)}: {examples}"
    resource.summary += ", …" if len(pairs) > EXAMPLES else ""
