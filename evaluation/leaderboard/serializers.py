from typing import Any

from rest_framework import serializers

from annotation.models import Study
from evaluation.leaderboard.figures import shown
from evaluation.leaderboard.references import citations, yardsticks
from evaluation.leaderboard.standings import Board
from evaluation.models import Column


def maybe_number(help_text: str = "") -> serializers.FloatField:
    return serializers.FloatField(allow_null=True, help_text=help_text or None)


def maybe_interval() -> serializers.ListField:
    return serializers.ListField(child=serializers.FloatField(), allow_null=True, help_text="95%.")


class ColumnSerializer(serializers.ModelSerializer):
    metric = serializers.CharField()
    content_hash = serializers.CharField(source="dataset.content_hash", allow_null=True)

    class Meta:
        model = Column
        fields = ["id", "name", "dataset", "content_hash", "part", "size", "metric"]


class ScoreSerializer(serializers.Serializer):
    result = serializers.IntegerField(help_text="For a sweep, that of its first run.")
    value = maybe_number("On all of the column's pairs; unknown ones get a neutral score.")
    interval = maybe_interval()
    coverage = serializers.FloatField()
    covered_value = maybe_number("On the pairs that the model knows.")


class RankedScoreSerializer(ScoreSerializer):
    runs = serializers.IntegerField()
    spread = maybe_number("The standard deviation over a sweep's seeds.")
    rank = serializers.IntegerField(allow_null=True)
    p_value = maybe_number("Against the leader of its track, with Holm's correction.")
    with_leader = serializers.BooleanField()


class StandingSerializer(serializers.Serializer):
    track = serializers.CharField(help_text="`no-ratings` or `ratings`.")
    name = serializers.CharField()
    entries = serializers.ListField(child=serializers.IntegerField())
    badges = serializers.ListField(child=serializers.CharField())
    submitted = serializers.BooleanField()
    figures = serializers.ListField(child=RankedScoreSerializer(allow_null=True))


class ReferenceSerializer(serializers.Serializer):
    key = serializers.CharField()
    name = serializers.CharField()
    values = serializers.ListField(child=maybe_number())
    paper = serializers.CharField()
    intervals = serializers.ListField(child=maybe_interval(), help_text="Empty if it has none.")


class LeaderboardSerializer(serializers.Serializer):
    """Each list of figures or values is in the order of `columns`."""

    columns = ColumnSerializer(many=True)
    standings = StandingSerializer(many=True)
    yardsticks = ReferenceSerializer(many=True)
    citations = ReferenceSerializer(many=True)
    scoring = serializers.BooleanField(help_text="Whether more figures are on their way.")


def board_data(board: Board, digits: int | None) -> dict[str, Any]:
    """In the shape of `LeaderboardSerializer`, which is too slow to run over 2,000 figures."""
    return {
        "columns": ColumnSerializer(board.columns, many=True).data,
        "standings": [
            {
                "track": track.key,
                "name": standing.name,
                "entries": [entry.pk for entry in standing.entries],
                "badges": standing.badges,
                "submitted": standing.submitted,
                "figures": [figure and shown(figure, digits) for figure in standing.figures],
            }
            for track in board.tracks
            for standing in track.standings
        ],
        "yardsticks": [row._asdict() for row in yardsticks(board)],
        "citations": [row._asdict() for row in citations(board)],
    }


class PublishedStudySerializer(serializers.ModelSerializer):
    languages = serializers.SlugRelatedField(  # type: ignore[var-annotated]
        source="editions", slug_field="language", many=True, read_only=True
    )

    class Meta:
        model = Study
        fields = ["id", "name", "description", "languages", "licence", "citation"]
