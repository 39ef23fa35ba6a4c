from typing import Any

from django import forms

from annotation.models import Study
from lexcore.languages import MAX_TAG_LENGTH
from models_app.models import Resource
from models_app.resources.uploads import MAX_VECTOR_BYTES


class ResourceForm(forms.Form):
    file = forms.FileField(widget=forms.FileInput({"data-max-bytes": MAX_VECTOR_BYTES}))
    role = forms.ChoiceField(
        label="What it holds",
        choices=[(role, label.capitalize()) for role, label in Resource.Role.choices],
    )
    language = forms.CharField(
        max_length=MAX_TAG_LENGTH,
        help_text="A name or a code. For a dictionary, the language that it translates into.",
        widget=forms.TextInput({"list": "languages", "autocomplete": "off"}),
    )

    def __init__(self, study: Study, **options: Any) -> None:
        super().__init__(**options)
        self.editions = study.editions.all()
