import pytest

from annotation.releases.rules import release_source_scores
from lexcore.errors import InputError
from lexcore.words import Pair
from lexgrade.sample.study import open_sample
from models_app.jobs.rules import claim_job, release_job
from models_app.jobs.run import Run, Withdrawn
from models_app.models import Job, Sweep, TrainedModel
from models_app.storage import local_folder
from models_app.training.recipes import trainable_kinds
from models_app.training.rules import remove_model, request_training
from models_app.training.storing import load_trained
from tests.cast import client_for
from tests.jobs import run_jobs
from tests.models_app.material import trained, upload, upload_material


def as_shown(form):
    """What a browser posts for a form that nobody touches."""
    values = {field.name: field.value() for field in form}
    return {name: value for name, value in values.items() if value is not None}


def submit(cast, kind="clear", **changes):
    client = client_for(cast.researcher)
    address = f"/studies/{cast.study.pk}/models/train/?kind={kind}"
    return client.post(address, as_shown(client.get(address).context["form"]) | changes)


def post(cast, **request):
    address = f"/api/studies/{cast.study.pk}/models/"
    return client_for(cast.researcher).post(address, request, content_type="application/json")


def test_a_refused_form_links_to_its_error_and_unfolds_only_that_part(cast):
    upload_material(cast)
    page = submit(cast, vary="epochs", values="many").text

    assert '<a href="#id_values">' in page
    assert "<details open><summary>Sweep" in page
    assert "<details><summary>More settings" in page


def test_one_click_trains_a_model_that_has_learnt_the_taxonomy(cast):
    upload_material(cast)
    address = submit(cast).url
    run_jobs()
    model = TrainedModel.objects.get()
    there, back = load_trained(model).score(
        [Pair("Hund", "de", "animal", "en"), Pair("animal", "en", "Hund", "de")]
    )
    assert there > back
    assert (model.languages, model.seed, model.settings["epochs"]) == (["en", "de"], 0, 40)
    assert dict(model.figures)["Benchmark pairs trained on"] == 3
    page = client_for(cast.researcher).get(address).text
    assert all(text in page for text in ["Loss in training", "taxonomy.txt", model.software])


@pytest.mark.parametrize("kind", trainable_kinds(), ids=lambda kind: kind.name)
def test_the_form_and_the_api_have_the_same_defaults(cast, kind):
    upload_material(cast)
    release_source_scores(cast.english, by=cast.manager)
    assert submit(cast, kind.name).status_code == 302
    assert post(cast, kind=kind.name).status_code == 201
    by_form, by_api = TrainedModel.objects.all()
    assert (by_form.recipe, by_form.settings) == (by_api.recipe, by_api.settings)
    assert by_api.name == f"{by_form.name} 2"


def test_every_kind_trains_on_the_sample_with_its_defaults(cast):
    study = open_sample(cast.admin)
    for kind in trainable_kinds():
        request_training(kind.name, by=study.members.get(user=cast.admin))
    run_jobs()
    splits = dict(study.trained_models.exclude(ready_at=None).values_list("kind", "split"))
    assert splits == {kind.name: "" for kind in trainable_kinds()} | {"grader": "random"}


def test_the_benchmark_can_be_kept_out(cast):
    figures = dict(trained(cast, settings={"exclude_benchmark": True, "epochs": 1}).figures)
    assert (figures["Benchmark pairs trained on"], figures["Benchmark pairs kept out"]) == (0, 3)


def test_leaving_a_language_out_leaves_out_its_dictionary(cast):
    upload_material(cast)
    submit(cast, **{"vectors-de": ""})
    assert TrainedModel.objects.get().recipe["dictionaries"] == []


def test_a_sweep_has_a_job_for_each_seed_of_each_value(cast):
    upload_material(cast)
    submit(cast, seeds=2, vary="dictionary_weight", values="0.5, 2, 2.0", **{"setting-seed": 7})
    models = Sweep.objects.get(setting="dictionary_weight").trained_models.all()
    found = [(model.settings["dictionary_weight"], model.seed) for model in models]
    assert found == [(0.5, 7), (0.5, 8), (2, 7), (2, 8)]
    assert len({model.job_id for model in models}) == 4
    assert models[0].name == "CLEAR (dictionary weight 0.5, seed 7)"


def test_cancelling_a_sweep_spares_other_models(cast):
    upload_material(cast)
    sweep = post(cast, kind="clear", seeds=3).json()["sweep"]
    post(cast, kind="clear")
    client, study = client_for(cast.researcher), f"/studies/{cast.study.pk}"
    assert "has 3 models to go" in client.get(f"{study}/models/").text
    client.post(f"{study}/sweeps/{sweep}/cancel/")
    assert [job.state for job in Job.objects.all()] == ["cancelled"] * 3 + ["queued"]


def test_a_decimal_comma_is_not_two_values(cast):
    upload_material(cast)
    assert "not all values" in submit(cast, vary="dictionary_weight", values="0,5").text


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        ({"vectors": {"en": "hub:someone/model"}}, "not among this study's vectors"),
        ({"vectors": {"en": __file__}}, "not among this study's vectors"),
        ({"constraints": ["wordnet"]}, "site administrator"),
        ({"constraints": []}, "needs constraints"),
        ({"vectors": {"de": "spelling"}}, "Choose vectors for English"),
        ({"settings": {"epochs": 0}}, "at least 1"),
        ({"settings": {"depth": 3}}, "no setting depth"),
        ({"settings": {"learning_rate": 10**400}}, "Learning rate"),
        ({"settings": {"\ud800": 1}}, "not valid Unicode"),
        ({"vary": "epochs", "values": [[1], None]}, "whole number"),
        ({"split": "random"}, "takes no split"),
        ({"seeds": 60, "vary": "epochs", "values": [1, 2]}, "1 to 100"),
        ({"kind": "oracle"}, "not a kind of model"),
    ],
)
def test_a_bad_request_queues_nothing(cast, request_, message):
    upload_material(cast)
    response = post(cast, **{"kind": "clear"} | request_)
    assert message in response.json()["detail"]
    assert not Job.objects.exists()


def test_another_studys_file_cannot_be_used(cast):
    foreign = upload(cast.other_manager, "dog animal\n")
    assert post(cast, kind="lear", constraints=[f"file:{foreign.pk}"]).status_code == 400


def test_training_that_was_cut_off_goes_on_from_its_last_epoch(cast):
    class Watched(Run):
        def progress(self, stage, done, total, loss=None):
            if stage == "Training":
                epochs.append(done)
                if self.job.attempts == 1 and done > 3:
                    raise Withdrawn

    whole = trained(cast, settings={"epochs": 6})
    (model,) = request_training("clear", by=cast.researcher, settings={"epochs": 6})
    for _ in range(2):
        epochs = []
        Watched(job := claim_job(model.job_id, None)).perform()
        release_job(job, "", attempts=5)
    assert min(epochs) >= 3
    model.refresh_from_db()
    pairs = [Pair("poodle", "en", "Tier", "de")]
    assert load_trained(model).score(pairs) == load_trained(whole).score(pairs)


def test_removal_takes_the_files_and_is_for_the_owner(cast, django_capture_on_commit_callbacks):
    model = trained(cast, "distributional")
    (managers,) = request_training("distributional", by=cast.manager)
    with pytest.raises(InputError, match="Only the person"):
        remove_model(managers, by=cast.researcher)
    with django_capture_on_commit_callbacks(execute=True):
        remove_model(model, by=cast.researcher)
    assert list(TrainedModel.objects.all()) == [managers]
    assert not local_folder(model.folder).exists()
