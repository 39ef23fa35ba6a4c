"""The standing cast's study, grown to 60 pairs, rated and released in English and German."""

from dataclasses import dataclass
from random import Random

import numpy as np
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone

from annotation.models import Dataset, Decision, Role, SourcePair, Study
from annotation.people.rules import add_member
from annotation.releases.rules import release_edition
from annotation.settling import settle
from annotation.studies.pairs import add_pairs
from evaluation.scoring.rules import current_golds, record_predictions
from lexcore.models import Inputs, train_model
from lexcore.tables import table_bytes
from lexcore.words import WordPair
from models_app.models import TrainedModel
from models_app.signals import model_ready
from models_app.storage import store_folder
from tests.cast import Cast, client_for, make_user
from tests.jobs import run_jobs


def noisy(noise, seed=0):
    """A model that knows people's scores, give or take."""
    return lambda gold: gold.scores + np.random.default_rng(seed).normal(0, noise, len(gold.rows))


@dataclass
class World:
    cast: Cast
    study: Study
    english: Dataset
    german: Dataset
    derived: Dataset

    def url(self, name, *arguments):
        return reverse(name, args=[self.study.pk, *arguments])

    def get(self, name, *arguments, who="researcher", **query):
        return client_for(getattr(self.cast, who, None)).get(self.url(name, *arguments), query)

    def board(self, **query):
        return self.get("api-leaderboard", **query).json()

    def enter(self, name, predict, languages=("en", "de"), **fields):
        """A ready model, whose predictions for each data set are those of `predict(gold)`."""
        model = self.study.trained_models.create(
            name=name,
            kind="clear",
            languages=languages,
            software="0.1.0",
            by=self.cast.researcher,
            ready_at=timezone.now(),
            **fields,
        )
        model_ready.send(TrainedModel, model=model)
        for gold in current_golds(self.study):
            if model.entry.covers(gold.dataset.lang1, gold.dataset.lang2):
                record_predictions(model.entry, gold, predict(gold))
        return model.entry

    def result(self, entry, dataset=None, part="all"):
        return entry.results.get(column__dataset=dataset or self.german, column__part=part)

    def answers(self, *datasets):
        """A file of predictions that are people's own scores."""
        rows = [[*row.pair, float(row.score)] for each in datasets for row in each.rows()]
        return table_bytes("csv", ["word1", "lang1", "word2", "lang2", "pos", "score"], rows)

    def submit(self, data, who="researcher", route="api-entries", **fields):
        fields = {"name": "Mine", "file": SimpleUploadedFile("mine.csv", data), **fields}
        return client_for(getattr(self.cast, who, None)).post(self.url(route), fields)

    def publish(self):
        self.study.published = True
        self.study.save()


def make_world(cast):
    chance = Random(0)
    more = [
        SourcePair(
            word1=f"thing{number}x",
            word2=f"kind{number}x",
            pos="NV"[number % 2],
            relation=("hyp-1", "cohyp", "syn")[number % 3],
            score=round(chance.uniform(0, 6), 2),
        )
        for number in range(54)
    ]
    add_pairs(more, by=cast.manager)
    cast.settle_german()
    for number, pair in enumerate(cast.pairs()[6:]):
        words = WordPair(f"Ding{number}x", f"Art{number}x")
        settle(pair, words, kind=Decision.Kind.IMPORTED, by=cast.manager)
    truth = list(cast.study.pairs.values_list("score", flat=True))
    for edition in (cast.english, cast.german):
        for number in range(3):
            user = make_user(f"{edition.language}-scorer-{number}")
            scores = [min(6, max(0, round(chance.gauss(score, 0.8)))) for score in truth]
            cast.store_scores(add_member(cast.study, user, Role.RATER, edition), scores)
        release_edition(edition, by=cast.manager)
    run_jobs()
    return World(cast, cast.study, *cast.study.datasets.all())


def spelling_model(world, folder, languages=("en", "de")):
    """A really trained and stored model, which waits for the scoring job."""
    inputs = Inputs(vectors=dict.fromkeys(languages, "spelling"))
    info = train_model("distributional", inputs, {}, folder / "model")
    model = world.study.trained_models.create(
        name="Spelling",
        kind=info.kind,
        languages=info.languages,
        folder=store_folder("models", folder / "model"),
        by=world.cast.researcher,
        ready_at=timezone.now(),
    )
    model_ready.send(TrainedModel, model=model)
    return model
