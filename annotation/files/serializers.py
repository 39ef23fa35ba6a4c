from rest_framework import serializers

from annotation.files.downloads import TABLE_FORMATS
from annotation.files.outsiders import MAX_NAME_LENGTH
from annotation.files.sheets import MAX_SHEET_PAIRS


class ImportSerializer(serializers.Serializer):
    """A subclass's own fields are its importer's choices."""

    file = serializers.FileField()
    preview = serializers.BooleanField(default=False, help_text="Check it, and import nothing.")
    encoding = serializers.CharField(default="", allow_blank=True, max_length=40)
    has_header = serializers.BooleanField(default=None, allow_null=True)
    columns = serializers.ListField(
        child=serializers.RegexField(r"^[a-z0-9_]+=.+$", max_length=300),
        default=list,
        help_text="Each as ROLE=COLUMN, by the column's name or number, such as score=AVG.",
    )


class PairsImportSerializer(ImportSerializer):
    again = serializers.BooleanField(default=False, help_text="Even if the study has them all.")


class TranslationsImportSerializer(ImportSerializer):
    translator = serializers.CharField(
        default="",
        allow_blank=True,
        max_length=MAX_NAME_LENGTH,
        help_text="Whose answers these are. With none, they are the final translations.",
    )
    replace = serializers.BooleanField(default=False, help_text="Reword settled pairs.")


class RatingsImportSerializer(ImportSerializer):
    new_raters = serializers.BooleanField(default=False, help_text="Whatever their names.")
    replace = serializers.BooleanField(default=False, help_text="Replace these raters' ratings.")


class FileColumnSerializer(serializers.Serializer):
    number = serializers.IntegerField()
    name = serializers.CharField(allow_blank=True)
    role = serializers.CharField(allow_blank=True)


class ImportResultSerializer(serializers.Serializer):
    imported = serializers.BooleanField()
    summary = serializers.ListField(child=serializers.CharField())
    encoding = serializers.CharField(allow_blank=True)
    accented_words = serializers.ListField(child=serializers.CharField())
    columns = FileColumnSerializer(many=True)


class SheetSerializer(serializers.Serializer):
    count = serializers.IntegerField(min_value=1, max_value=MAX_SHEET_PAIRS, default=500)
    extension = serializers.ChoiceField(list(TABLE_FORMATS), default="xlsx")


class ArchiveSerializer(serializers.Serializer):
    file = serializers.FileField(write_only=True)
    id = serializers.IntegerField(read_only=True)
    name = serializers.CharField(read_only=True)
