from collections.abc import Mapping

from rest_framework import serializers

from annotation.models import Study
from evaluation.leaderboard.standings import Board, load_board
from evaluation.models import Part
from lexcore.errors import InputError

MAX_ID = 2**31 - 1


class BoardQuery(serializers.Serializer):
    part = serializers.ChoiceField(Part.choices, default=Part.ALL)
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
