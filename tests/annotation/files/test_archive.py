import io
import json
import zipfile

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from annotation import models
from annotation.files.archive import contents
from annotation.files.archive.packing import pack_study
from annotation.releases.rules import release_edition, release_source_scores
from annotation.releases.snapshot import single_ratings
from lexgrade.accounts.models import User
from models_app.aligners.splits import corrections_of
from tests.cast import client_for


@pytest.fixture
def archive(cast, send, fetch):
    """The archive of a study that has a row of every archived model."""
    for name, word in (("translator", "Hund"), ("translator2", "Köter")):
        send("upload-translations", f"dog,animal,{word},Tier\n", translator=name)
    cast.settle_german()
    cast.store_scores(cast.rater, [6, 5, 0])
    send("upload-ratings", "pair,Zorana\n1,5\n2,5\n")
    release_source_scores(cast.english, by=cast.manager)
    release_edition(cast.german, by=cast.manager)
    rater, pairs = cast.rater, cast.pairs()
    validation = models.Validation.objects.create(dataset=cast.study.datasets.last())
    validation.raters.add(rater)
    probe = cast.german.probes.create(
        kind="validation", lang1="en", lang2="de", validation=validation
    )
    rater.ratings.create(probe=probe, round="validation", wording=0, score=3, seconds=1.5)
    for pair in pairs[:2]:
        rater.assignments.create(pair=pair, round="review")
    rater.reports.create(pair=pairs[0], wording=1, text="Unclear")
    rater.consents.create(text="I agree")
    models.Qualification.objects.create(rater=rater, right=4, asked=5, admitted=True)
    cast.german.instructions.create(language="de", question="?", low_label="0", high_label="6")
    pairs[0].comments.create(by=cast.adjudicator, text="Which sense?")
    about = {"language": "de", "by": cast.researcher}
    cast.study.verdicts.create(source="bio-", target="bio-", accepted=True, **about)
    for splits in ([["bio-", "logie"]], None):
        cast.study.split_corrections.create(word="biologie", splits=splits, **about)
    gold = {"name": "Terms", "task": "terms", "origin": "file", "pairs": [["cell", "zelle"]]}
    cast.study.gold_lists.create(**gold, **about)
    User.objects.filter(pk=rater.user_id).update(email="r@example.org", native_languages=["de"])
    models.Member.objects.update(completion_code="PAY-ME")
    models.Study.objects.update(published=True)
    return fetch("study-archive").data


def import_archive(cast, data):
    file = SimpleUploadedFile("study.zip", data)
    return client_for(cast.other_manager).post(reverse("api-import-study"), {"file": file})


def members_of(data):
    opened = zipfile.ZipFile(io.BytesIO(data))
    return {name: opened.read(name).decode() for name in opened.namelist()}


def renumbered(data):
    """Each model's rows, with every id replaced by that row's place in its file."""
    files = {n: [*map(json.loads, text.splitlines())] for n, text in members_of(data).items()}
    names = {User: contents.PEOPLE} | {m: contents.file_name(m) for m in contents.archived_models()}
    places = {m: {row[0]: i for i, row in enumerate(files[name])} for m, name in names.items()}
    tables = {}
    for model, name in names.items():
        (_, *fields), *rows = files[name]
        targets = [model._meta.get_field(field).related_model for field in fields]
        tables[model] = [
            [places[t].get(cell) if t else cell for t, cell in zip(targets, row[1:], strict=True)]
            for row in rows
        ]
    return tables


def test_every_model_is_archived_or_left_out_on_purpose(archive):
    """For a new model, add a row to the `archive` fixture, or name it in `LEFT_OUT`."""
    everything = set(apps.get_app_config("annotation").get_models(include_auto_created=True))
    archived = {model for model, rows in renumbered(archive).items() if rows}
    assert everything - archived == {models.Invitation, models.TranslationHold}


def test_an_imported_study_equals_the_original(cast, archive):
    study = models.Study.objects.get(pk=import_archive(cast, archive).json()["id"])
    assert not study.published
    assert single_ratings(study.editions.get(language="de")) == single_ratings(cast.german)
    for name in ("study", "people", "datasets"):
        assert client_for(cast.other_manager).get(reverse(name, args=[study.pk])).status_code == 200
    assert corrections_of(study, "de", study.split_corrections.first().pk) == {
        "biologie": [("bio-", "logie")]
    }
    assert study.verdicts.get().by.pseudonym == cast.researcher.pseudonym
    assert study.gold_lists.get().pairs == [["cell", "zelle"]]
    importer = study.members.get(active=True)
    assert importer.user == cast.other_manager.user
    importer.events.all().delete()
    importer.delete()
    again = io.BytesIO()
    pack_study(study, again)
    assert renumbered(again.getvalue()) == renumbered(archive)


def test_an_archive_names_nobody_and_holds_no_secret(cast, archive):
    text = "".join(members_of(archive).values())
    token = cast.rater.assignments.first().token
    for private in ("Zorana", "translator2", "example.org", "PAY-ME", "Another study", token):
        assert private not in text


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("manifest.json", '"version": 1', '"version": 2', "later version"),
        ("rating.jsonl", '"seconds"', '"minutes"', "later version"),
        ("manifest.json", '"comment.jsonl": 1', '"comment.jsonl": 2', "has 1 rows, not 2"),
        ("rating.jsonl", '"current"', '"odd"', "damaged"),
        ("comment.jsonl", "\n[", "\n[[", "damaged"),
        ("dataset.jsonl", "Hund", "Katze", "damaged"),
        ("release.jsonl", '"left_out"', '"left"', "damaged"),
        ("release.jsonl", '"de-rater-01", 6]', '"de-rater-01", 2]', "damaged"),
        ("release.jsonl", '"de-rater-01", 6]', '"de-rater-01", "6"]', "damaged"),
        ("release.jsonl", '"alpha":', '"beta":', "damaged"),
        ("release.jsonl", '"given scores"', '"ratings"', "damaged"),
        ("splitcorrection.jsonl", '"logie"]', "7]", "damaged"),
        ("goldlist.jsonl", '["cell", "zelle"]', '"cell"', "damaged"),
        ("comment.jsonl", "Which sense?", "\\u0000", "damaged"),
        ("comment.jsonl", ',"20', ',"x20', "damaged"),
        ("sourcepair.jsonl", '"dog"', json.dumps("g" * 201), "damaged"),
        ("qualification.jsonl", ",4,5,", ",-4,5,", "damaged"),
        ("edition.jsonl", '"de"', '"d/e"', "not a language"),
    ],
)
def test_a_faulty_archive_leaves_nothing_behind(cast, archive, name, old, new, cause):
    changed = io.BytesIO()
    with zipfile.ZipFile(changed, "w") as opened:
        for member, text in members_of(archive).items():
            opened.writestr(member, text.replace(old, new) if member == name else text)
    counts = {model: model._base_manager.count() for model in (User, *contents.archived_models())}
    assert cause in import_archive(cast, changed.getvalue()).json()["detail"]
    assert counts == {model: model._base_manager.count() for model in counts}


def test_another_kind_of_file_is_refused(cast):
    assert "not a study's archive" in import_archive(cast, b"word1,word2\n").json()["detail"]
