from annotation.models import Probe, ProblemReport, Qualification, Rating, Validation
from annotation.releases.rules import release_source_scores
from tests.routes.rule import MANAGER, RATER, Rule, same

FOR_RATERS = """
    rate rating-worker rating-guidelines past-ratings api-answers api-rating-hand
    api-rating-guidelines api-report-problem api-past-ratings api-past-rating
"""
FOR_MANAGERS = """
    rating-setup rating-wording rating-probes upload-probes remove-probe admit-rater rating-review
    rating-reports close-rating-report validate validation api-rating-setup api-rating-wording
    api-probes api-upload-probes api-probe api-qualifications api-admit-rater api-rating-review
    api-rating-reports api-rating-report api-validations api-validation
"""
RULES = same(Rule(RATER), FOR_RATERS)
RULES |= same(Rule(MANAGER), FOR_MANAGERS)


def arguments(cast):
    release_source_scores(cast.english, by=cast.manager)
    dataset = cast.study.datasets.get()
    cast.settle_german()
    cast.store_scores(cast.rater, [3])
    Qualification.objects.create(rater=cast.rater2, right=0, asked=1, admitted=False)
    probe = Probe.objects.create(edition=cast.german, kind="check", low=0, high=1)
    report = ProblemReport.objects.create(rater=cast.rater, pair=cast.pairs()[0], wording=1)
    return {
        "rating_id": Rating.objects.get().pk,
        "rater_id": cast.rater2.pk,
        "probe_id": probe.pk,
        "report_id": report.pk,
        "dataset_id": dataset.pk,
        "validation_id": Validation.objects.create(dataset=dataset).pk,
    }
