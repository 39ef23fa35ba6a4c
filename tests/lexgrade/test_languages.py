import gettext
import io
import re

import pytest
from babel.messages.extract import extract_python
from django.conf import settings
from django.urls import reverse
from django.utils.translation import templatize

from tests.cast import client_for
from tests.site import ROOT

MARKERS = ["_", "gettext", "gettext_lazy", "gettext_noop"]
PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[sd]|</?\w+>")


@pytest.fixture(scope="module")
def marked_strings():
    sources = [
        path.read_text()
        for app in ("annotation", "lexgrade")
        for path in (ROOT / app).rglob("*.py")
    ]
    for path in (ROOT / "templates").rglob("*.html"):
        sources.append(re.sub(r"(?m)^\s+", "", templatize(path.read_text())))
    found = (extract_python(io.BytesIO(text.encode()), MARKERS, [], {}) for text in sources)
    return {string for each in found for _, _, string, _ in each if string}


@pytest.mark.parametrize("language", [code for code, _ in settings.LANGUAGES if code != "en"])
def test_every_marked_string_is_translated_with_its_placeholders(marked_strings, language):
    catalogue = gettext.translation("django", ROOT / "lexgrade/locale", [language])._catalog
    assert {"Undo", "Give an e-mail address to be told of waiting work."} <= marked_strings
    assert marked_strings - catalogue.keys() == set()
    for string in marked_strings:
        assert sorted(PLACEHOLDER.findall(catalogue[string])) == sorted(PLACEHOLDER.findall(string))


def test_annotators_read_their_own_language_and_the_team_reads_english(cast):
    german = {"Accept-Language": "de"}
    rater = client_for(cast.rater)
    assert "Bewerten · Deutsch" in rater.get("/", headers=german).text
    rater.post(reverse("set-language"), {"language": "hr"})
    page = rater.get(reverse("rate", args=[cast.study.pk, "de"]), headers=german, follow=True).text
    assert '<html lang="hr">' in page
    assert "Započni ocjenjivanje" in page
    assert "Sign out" in client_for(cast.manager).get("/", headers=german).text
