from functools import partial

import pytest

from lexcore.errors import InputError
from lexcore.morphemes.affixes import load_affixes, parse_affixes
from lexcore.morphemes.corrections import read_corrections
from lexcore.morphemes.keys import Split
from lexcore.morphemes.lemmas import is_known
from lexcore.morphemes.side import Side
from lexcore.morphemes.splitting import Splitter
from lexcore.tables import Upload


@pytest.mark.parametrize(
    ("language", "word", "parts"),
    [
        ("en", "xenograft", {("xeno-", "graft")}),
        ("en", "leukopenia", {("leuko-", "-penia")}),
        ("en", "non-linear", {("non-", "linear")}),
        ("en", "gastrectomy", {("gastro-", "-ectomy")}),
        ("en", "electrocardiogram", {("electro-", "cardiogram"), ("electrocardio", "-gram")}),
        ("en", "uncle", set()),
        ("en", "cost-benefit", set()),
        ("fr", "désactiver", {("dés-", "activer")}),
        ("de", "überspannung", {("über-", "spannung")}),
        ("it", "ipertensione", {("iper-", "tensione")}),
    ],
)
def test_the_built_in_lists_split_words(language, word, parts):
    splitter = Splitter(load_affixes(language), partial(is_known, language=language))

    assert {split.parts for split in splitter.split(word)} == parts


def test_an_affix_list_gives_up_its_affixes_but_no_links():
    lines = ["Affix", "# [greek:aero]", "Aéro-", "hydro\teau", "-logie, -gène", "", "-"]

    assert parse_affixes(lines) == {"aéro-", "hydro-", "-logie", "-gène"}


@pytest.mark.parametrize(
    "text",
    [
        "xenograft\txeno- + graft\nbiology\tbio- + -logy\nreport\t\n",
        "word,parts\r\nXenograft,xeno+graft\r\nbiology,bio+logy\r\nreport,report\r\n",
        "xenograft;xeno;graft\nbiology;bio;logy\nreport;;\n",
        "My splits\nreport\nxenograft\txeno\tgraft\nbiology\tbio\tlogy\n",
        "report\nxenograft,xeno- + graft\nbiology,bio- + -logy\n",
        "note,parts,word\nok,xeno graft,xenograft\n,bio logy,biology\nno,,report\n",
    ],
)
def test_splits_are_read_as_people_write_them(text):
    assert read_corrections(Upload("splits", text.encode()), load_affixes("en")) == {
        "xenograft": [Split("xeno-", "graft")],
        "biology": [Split("bio-", "-logy"), Split("-logy", "bio-")],
        "report": [],
    }


def test_a_bad_split_is_refused_with_its_line():
    with pytest.raises(InputError, match="line 2: give two or more parts of reload"):
        read_corrections(Upload("splits", b"xenograft\txeno- + graft\nreload\tre\n"), ())
    with pytest.raises(InputError, match="checked does not spell reload"):
        read_corrections(Upload("splits", b"reload\tre + load\tchecked\n"), ())


def test_corrections_overrule_the_splitter(direction):
    corrections = {"xenograft": [], "xenophobia": [], "kidney": [Split("kid-", "ney")]}
    side = Side(direction.source.corpus, direction.source.affixes, corrections)

    assert "xeno-" in direction.source.morphemes
    assert "xeno-" not in side.morphemes
    assert "kid-" in side.morphemes
