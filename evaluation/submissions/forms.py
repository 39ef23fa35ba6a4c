from typing import Any

from django import forms

from annotation.models import Study
from evaluation.submissions.reading import MAX_BYTES
from evaluation.submissions.rules import RESOURCES, TRAINING


class SubmissionForm(forms.Form):
    file = forms.FileField(
        label="Predictions",
        help_text="CSV, TSV, Excel or JSON Lines.",
        widget=forms.FileInput({"data-max-bytes": MAX_BYTES}),
    )
    name = forms.CharField(label="The model’s name", max_length=100)
    description = forms.CharField(
        label="Description (optional)",
        required=False,
        max_length=2000,
        widget=forms.Textarea(attrs={"rows": 3}),
        help_text="Authors, method, settings, seed and a link. All readers see it.",
    )
    split = forms.ChoiceField(
        label="What it learnt from",
        choices=list(TRAINING.items()),
        required=False,
        initial="",
        widget=forms.RadioSelect,
        help_text="A model that learnt from scores, in any language, is ranked in a track of its "
        "own, and only on that split’s test pairs.",
    )
    badges = forms.MultipleChoiceField(
        label="Resources that it uses",
        choices=[(name, name) for name in RESOURCES],
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def __init__(self, study: Study, **options: Any) -> None:
        super().__init__(**options)
        editions = [(edition.language, str(edition)) for edition in study.editions.all()]
        self.fields["language"] = forms.ChoiceField(
            choices=[("", "As the file’s columns say"), *editions], required=False
        )
        self.order_fields(["file", "language"])
