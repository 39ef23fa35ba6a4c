import pytest

from lexcore.morphemes.loading import Texts, load_direction
from lexcore.morphemes.settings import Settings
from tests.corpora import dictionary_pairs, write_corpora


@pytest.fixture(scope="package")
def direction(tmp_path_factory):
    corpora = write_corpora(tmp_path_factory.mktemp("corpora"))
    texts = Texts("en", corpora.source), Texts("fr", corpora.target)
    return load_direction(*texts, dictionary_pairs("fr"), Settings())
