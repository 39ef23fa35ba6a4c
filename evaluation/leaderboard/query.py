from collections.abc import Mapping

from rest_framework import serializers

from annotation.models import Study
from evaluation.leaderboard.standings import Board, load_board
from evaluation.models import Part
from lexcore.errors import InputError

MAX_ID = 2**31 - 1
SET_KINDS = {
    "release": "One language",
    "derived": "Derived",
    "published": "Published cross-lingual",
}


class BoardQuery(serializers.Serializer):
    part = serializers.ChoiceField(Part.choices, default=Part.ALL)
    kind = serializers.ChoiceField(
        list(SET_KINDS), required=False, help_text="Only such data sets."
    )
    sort = serializers.IntegerField(
        required=False, min_value=1, max_value=MAX_ID, help_text="The column that orders the rows."
    )
    dataset = serializers.IntegerField(
        required=False,
        min_value=1,
        max_value=MAX_ID,
        help_text="Only this data set, which may be superseded.",
    )


def asked_board(study: Study, query: Mapping) -> Board:
    """The board that a page's or an API call's query string asks for."""
    asked = BoardQuery(data=query)
    if not asked.is_valid():
        raise InputError(f"The address has a wrong value for {', '.join(asked.errors)}.")
    return load_board(study, Part(asked.validated_data.pop("part")), **asked.validated_data)
