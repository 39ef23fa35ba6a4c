from django import forms

from lexcore.languages import MAX_TAG_LENGTH


class VectorsForm(forms.Form):
    source = forms.CharField(
        label="Hub model or path",
        max_length=400,
        help_text="An encoder on the model hub as OWNER/NAME, or the full path of an encoder's "
        "folder or a vector file on the server. A model's own code is never run.",
    )
    language = forms.CharField(
        max_length=MAX_TAG_LENGTH, required=False, help_text="Only for a vector file."
    )
