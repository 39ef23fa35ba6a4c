"""The training form of a kind of model, made from its declaration and from what is at hand."""

from typing import Any

from django import forms

from annotation.models import Study
from annotation.studies.splits import SPLITS
from lexcore.languages import language_name
from lexcore.models import Kind, SettingField, describe_settings
from models_app.training.defaults import default_keys, default_settings
from models_app.training.options import CONSTRAINTS, DICTIONARIES, VECTORS, options_of
from models_app.training.recipes import complete_recipe
from models_app.training.sweeps import MAX_MODELS

_LIST_HELP = {
    CONSTRAINTS: "Pairs known to be synonyms, antonyms or one a type of the other.",
    DICTIONARIES: "They tie each language to the source language. "
    "The study's own translations are never used.",
}
_SPLIT_HELP = (
    "The model learns from the train and development parts, and is scored on the test part alone. "
    "In the lexical split, no source word of the test part occurs in training."
)


class TrainForm(forms.Form):
    """Its fields come in groups, which the page lays out. It cleans to a request to train."""

    def __init__(self, kind: Kind, study: Study, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.kind, self.study, self.options = kind, study, options_of(study)
        self.recipe = complete_recipe(kind, study, self.options, {})
        self.settings = {field.name: field for field in describe_settings(kind.settings)}
        self.groups: dict[str, list[forms.BoundField]] = {}
        self.languages = self._add_vectors() if VECTORS in self.recipe else []
        self._add_lists()
        if kind.learns_from_ratings:
            self._add_ratings()
        self._add_settings()
        self._add_sweep()
        name = forms.CharField(max_length=100, required=False, help_text="Shown on leaderboards.")
        name.widget.attrs["placeholder"] = kind.title
        self._add("name", "name", name)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if self.errors:
            return data
        names = ("name", "seeds", "vary", CONSTRAINTS, DICTIONARIES, "split", "source_only")
        request = {name: data[name] for name in names if name in data}
        request["settings"] = {name: data[f"setting-{name}"] for name in self.settings}
        request["values"] = self._values(data["vary"], data["values"])
        if self.languages:
            chosen = {language: data[f"vectors-{language}"] for language in self.languages}
            request[VECTORS] = {language: key for language, key in chosen.items() if key}
            # Leaving a language out leaves out its files, with no need to untick each.
            for input in request.keys() & {CONSTRAINTS, DICTIONARIES}:
                request[input] = [k for k in data[input] if chosen.get(self.options[k].language)]
        return request

    def open_groups(self) -> list[str]:
        """Those that a refused form must not fold away: with an error, or with a changed value."""
        telling = {*self.errors, *self.changed_data} if self.is_bound else set()
        return [name for name, group in self.groups.items() if telling & {f.name for f in group}]

    def _add(self, group: str, name: str, field: forms.Field) -> None:
        self.fields[name] = field
        self.groups.setdefault(group, []).append(self[name])

    def _add_vectors(self) -> list[str]:
        own = list(self.study.editions.values_list("language", flat=True))
        others = sorted({option.language for option in self.options.values()} - {"", *own})
        for language in own + others:
            choices = [
                (option.key, option.label)
                for option in self.options.values()
                if option.input == VECTORS and option.language in ("", language)
            ]
            is_source = language == self.study.source_language
            field = forms.ChoiceField(
                label=language_name(language),
                choices=choices if is_source else [*choices, ("", "Leave this language out")],
                initial=self.recipe[VECTORS].get(language, ""),
                required=is_source,
            )
            field.widget.attrs["data-vectors"] = language
            self._add(
                "vectors" if language in own else "other_vectors", f"vectors-{language}", field
            )
        return own + others

    def _add_lists(self) -> None:
        for input, help_text in _LIST_HELP.items():
            found = [option for option in self.options.values() if option.input == input]
            if input in self.recipe and found:
                field = forms.MultipleChoiceField(
                    choices=[(option.key, option.label) for option in found],
                    initial=default_keys(
                        self.study, self.options, input, (o.language for o in found)
                    ),
                    required=False,
                    help_text=help_text,
                    widget=ByLanguage({option.key: option.language for option in found}),
                )
                self._add("lists", input, field)

    def _add_ratings(self) -> None:
        choices = [(split, split.capitalize()) for split in SPLITS]
        split = forms.ChoiceField(
            choices=choices, initial=self.recipe["split"], help_text=_SPLIT_HELP
        )
        self._add("lists", "split", split)
        source_only = forms.BooleanField(
            label=f"Learn from the {language_name(self.study.source_language)} ratings alone",
            help_text="Shows what a new language gets before anyone has rated it.",
            required=False,
        )
        self._add("lists", "source_only", source_only)

    def _add_settings(self) -> None:
        defaults = default_settings(self.kind, self.options, self.recipe.get(CONSTRAINTS, []))
        for name, setting in self.settings.items():
            field = setting_field(setting._replace(default=defaults[name]))
            self._add("advanced" if setting.advanced else "settings", f"setting-{name}", field)

    def _add_sweep(self) -> None:
        if "seed" in self.settings:
            help_text = "One model for each seed, counting up from the seed above."
            seeds = forms.IntegerField(
                min_value=1, max_value=MAX_MODELS, initial=1, help_text=help_text
            )
            self._add("sweep", "seeds", seeds)
        choices = [(name, field.label) for name, field in self.settings.items() if name != "seed"]
        vary = forms.ChoiceField(
            label="Setting to vary", choices=[("", "None"), *choices], required=False
        )
        values = forms.CharField(
            label="Its values",
            help_text="With spaces between them: 0.1 0.5 1, or true false.",
            max_length=2000,
            required=False,
        )
        self._add("sweep", "vary", vary)
        self._add("sweep", "values", values)

    def _values(self, vary: str, text: str) -> list[Any]:
        # A comma inside a value stays, so that 0,5 is refused and not taken for 0 and 5.
        words = [word.rstrip(",;") for word in text.split()]
        if not vary:
            return words
        is_switch = self.settings[vary].type is bool
        switch = {"true": True, "false": False}
        try:
            parse = self.fields[f"setting-{vary}"].to_python
            return [switch[word.lower()] if is_switch else parse(word) for word in words if word]
        except KeyError, forms.ValidationError:
            advice = "Write true or false" if is_switch else "Write decimals with a point"
            message = f"These are not all values of “{self.settings[vary].label}”. "
            message += f"{advice}, and put a space between values."
            raise forms.ValidationError({"values": message}) from None


class ByLanguage(forms.CheckboxSelectMultiple):
    """Marks each box with its language, so that the page can hide those of languages left out."""

    def __init__(self, languages: dict[str, str]) -> None:
        super().__init__()
        self.languages = languages

    def create_option(self, name: str, value: Any, *args: Any, **kwargs: Any) -> dict[str, Any]:
        option = super().create_option(name, value, *args, **kwargs)
        option["attrs"]["data-language"] = self.languages[value]
        return option


def setting_field(setting: SettingField) -> forms.Field:
    common = {"label": setting.label, "help_text": setting.help, "initial": setting.default}
    if setting.choices:
        return forms.ChoiceField(choices=[(choice, choice) for choice in setting.choices], **common)
    if setting.type is bool:
        return forms.BooleanField(required=False, **common)
    if setting.type is str:
        return forms.CharField(max_length=200, required=False, **common)
    number = forms.IntegerField if setting.type is int else forms.FloatField
    return number(min_value=setting.minimum, max_value=setting.maximum, **common)  # type: ignore[arg-type]


class RenameForm(forms.Form):
    name = forms.CharField(max_length=200)
