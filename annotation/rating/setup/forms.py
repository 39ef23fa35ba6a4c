from typing import Any

from django import forms

from annotation.models import Dataset, Edition, Instructions, Member, Probe
from annotation.rating.probes import WRITTEN_KINDS
from annotation.rating.sharing import SETTINGS
from annotation.rating.validation import LARGEST_SAMPLE, USUAL_SAMPLE, possible_raters

TEXTS = ["question", "low_label", "high_label", "guidelines", "language"]
PROBE_FIELDS = ["kind", "word1", "word2", "pos", "low", "high", "explanation"]


class SetupForm(forms.ModelForm):
    class Meta:
        model = Edition
        fields = SETTINGS
        widgets = {"consent": forms.Textarea({"rows": 4, "dir": "auto"})}


class InstructionsForm(forms.ModelForm):
    class Meta:
        model = Instructions
        fields = TEXTS
        widgets = {
            "question": forms.TextInput({"dir": "auto"}),
            "guidelines": forms.Textarea({"rows": 18, "dir": "auto"}),
        }


class ProbeForm(forms.ModelForm):
    kind = forms.ChoiceField(label="Add to", choices=WRITTEN_KINDS)

    class Meta:
        model = Probe
        fields = PROBE_FIELDS
        labels = {"word1": "First word (X)", "word2": "Second word (Y)"}
        help_texts = {
            "pos": "N or V. Empty: that of most of the study's pairs.",
            "explanation": "Shown after the answer, in the practice round only.",
        }

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        for name in ("word1", "word2", "low", "high"):
            self.fields[name].required = True


class ProbeFileForm(forms.Form):
    prefix = "upload"
    kind = forms.ChoiceField(label="Add to", choices=WRITTEN_KINDS)
    file = forms.FileField(help_text="CSV, TSV or xlsx, with two words and a score in each row.")
    tolerance = forms.FloatField(
        label="An answer is right within", initial=1, min_value=0, max_value=10
    )


class ReviewForm(forms.Form):
    distance = forms.FloatField(
        label="Distance from the others' mean, at least", min_value=0.01, max_value=10
    )


class RaterChoices(forms.ModelMultipleChoiceField):
    def label_from_instance(self, rater: Member) -> str:
        return f"{rater.pseudonym} ({rater.user.username})"


class ValidatorsForm(forms.Form):
    raters = RaterChoices(
        None,
        label="Raters who are fluent in both languages",
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text="To add someone, invite them as a rater of either language.",
    )
    exclusive = forms.BooleanField(
        label="Give these raters no other pairs",
        required=False,
        help_text="For people invited only to validate. Otherwise the sample comes first.",
    )

    def __init__(self, dataset: Dataset, **options: Any) -> None:
        super().__init__(**options)
        choices: Any = self.fields["raters"]
        choices.queryset = possible_raters(dataset).select_related("user")


class NewValidationForm(ValidatorsForm):
    size = forms.IntegerField(
        label="Pairs to draw at random", initial=USUAL_SAMPLE, min_value=3, max_value=LARGEST_SAMPLE
    )
    field_order = ["size"]
