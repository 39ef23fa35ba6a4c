from django import forms

from annotation.quality.exclusion import MAX_REASON_LENGTH

DEFAULT_TARGET = 0.95


class TargetForm(forms.Form):
    target = forms.FloatField(
        label="Target reliability", min_value=0.5, max_value=0.999, required=False
    )


class LimitForm(forms.Form):
    limit = forms.FloatField(label="Moved by at least", min_value=0, max_value=10, required=False)


class ExclusionForm(forms.Form):
    reason = forms.CharField(
        max_length=MAX_REASON_LENGTH,
        help_text="Later releases and their data sheets give it, beside the pseudonym.",
    )


def chosen(form: forms.Form, name: str, default: float) -> float:
    """The field's value, or the default while it is empty or wrong."""
    value = form.cleaned_data[name] if form.is_valid() else None
    return default if value is None else value
