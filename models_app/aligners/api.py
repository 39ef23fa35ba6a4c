from typing import Any

from django.http import FileResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer

from annotation.access import TEAM
from annotation.api import StudyAPI
from lexcore.morphemes.keys import item_key
from lexcore.morphemes.lexicon import Lexicon
from lexcore.tables import Upload
from models_app.aligners import lookup
from models_app.aligners import serializers as shapes
from models_app.aligners.export import export_table
from models_app.aligners.lexicons import open_lexicon
from models_app.aligners.rules import align_again, remove_aligner, request_aligner
from models_app.aligners.sources import INPUTS
from models_app.aligners.splits import correct_split, split_rows, upload_splits
from models_app.aligners.verdicts import judge, verdicts_of
from models_app.models import Aligner

_QUERY = [shapes.LexiconQuerySerializer]


class Aligners(StudyAPI):
    roles = TEAM
    serializer_class = shapes.AlignerRequestSerializer

    @extend_schema(operation_id="aligners_list", responses=shapes.AlignerSerializer(many=True))
    def get(self, request: Request, study_id: int) -> Response:
        """The study's aligners."""
        aligners = self.access.study.aligners.select_related("job")
        return self.paged(aligners, shapes.AlignerSerializer)

    @extend_schema(responses={201: shapes.AlignerSerializer})
    def post(self, request: Request, study_id: int) -> Response:
        """Queue an aligner. It can be read once `ready_at` is set."""
        fields = self.valid_data()
        given = {name: fields.pop(name) for name in INPUTS if name in fields}
        chosen = {name: [keys] if isinstance(keys, str) else keys for name, keys in given.items()}
        aligner = request_aligner(chosen=chosen, by=self.member, **fields)
        return Response(shapes.AlignerSerializer(aligner).data, status=201)


class AlignerAPI(StudyAPI):
    roles = TEAM
    serializer_class: type[Serializer] = shapes.AlignerSerializer

    def aligner(self) -> Aligner:
        return get_object_or_404(self.access.study.aligners, pk=self.kwargs["aligner_id"])

    def query(self) -> dict[str, Any]:
        return self.valid_query(shapes.LexiconQuerySerializer)

    def lexicon(self) -> Lexicon:
        return open_lexicon(self.aligner(), self.query()["source"])


class OneAligner(AlignerAPI):
    def get(self, request: Request, **ids: int) -> Response:
        """An aligner and its job."""
        return Response(self.get_serializer(self.aligner()).data)

    def delete(self, request: Request, **ids: int) -> Response:
        """Verdicts and corrected splits belong to the study, and stay."""
        remove_aligner(self.aligner(), by=self.member)
        return Response(status=204)


class Again(AlignerAPI):
    @extend_schema(request=None, responses={201: shapes.AlignerSerializer})
    def post(self, request: Request, **ids: int) -> Response:
        """Queue a copy of the aligner that uses the latest corrected splits."""
        copy = align_again(self.aligner(), by=self.member)
        return Response(self.get_serializer(copy).data, status=201)


class Morphemes(AlignerAPI):
    serializer_class = shapes.MorphemeSerializer

    @extend_schema(
        parameters=[shapes.MorphemeQuerySerializer], responses=shapes.MorphemeSerializer(many=True)
    )
    def get(self, request: Request, **ids: int) -> Response:
        """Morphemes with their ranked translations and the evidence."""
        lexicon, asked = self.lexicon(), self.valid_query(shapes.MorphemeQuerySerializer)
        verdicts = verdicts_of(self.aligner(), lexicon.source)
        found = lookup.find_morphemes(lexicon, verdicts, asked["q"], asked["show"])
        page = self.paginate_queryset(found) or []
        entries = [lookup.describe_morpheme(lexicon, verdicts, one) for one in page]
        return self.get_paginated_response(self.get_serializer(entries, many=True).data)


class Verdicts(AlignerAPI):
    serializer_class = shapes.VerdictSerializer

    @extend_schema(parameters=_QUERY, responses=shapes.MorphemeSerializer)
    def post(self, request: Request, **ids: int) -> Response:
        """Accept or reject a translation, or open it again."""
        aligner, lexicon, fields = self.aligner(), self.lexicon(), self.valid_data()
        judge(aligner, lexicon.source, **fields, by=self.member)
        verdicts = verdicts_of(aligner, lexicon.source)
        entry = lookup.describe_morpheme(lexicon, verdicts, item_key(fields["morpheme"]))
        return Response(shapes.MorphemeSerializer(entry).data)


class Translate(AlignerAPI):
    serializer_class = shapes.WordLookupSerializer

    @extend_schema(parameters=_QUERY)
    def get(self, request: Request, **ids: int) -> Response:
        """The word `q`, translated through its parts."""
        lexicon = self.lexicon()
        verdicts = verdicts_of(self.aligner(), lexicon.source)
        word = lookup.describe_word(lexicon, verdicts, self.query()["q"])
        return Response(self.get_serializer(word).data)


class Splits(AlignerAPI):
    serializer_class = shapes.WordSplitSerializer

    @extend_schema(parameters=_QUERY, responses=shapes.WordSplitSerializer(many=True))
    def get(self, request: Request, **ids: int) -> Response:
        """The complex and the corrected words, or all that contain `q`."""
        return self.paged(split_rows(self.access.study, self.lexicon(), self.query()["q"]))

    @extend_schema(parameters=_QUERY, responses={204: None})
    def post(self, request: Request, **ids: int) -> Response:
        """Correct a word's split, for the aligners that are made from now on."""
        correct_split(self.lexicon(), **self.valid_data(), by=self.member)
        return Response(status=204)


class SplitsFile(AlignerAPI):
    serializer_class = shapes.SplitsFileSerializer
    parser_classes = [MultiPartParser]

    @extend_schema(parameters=_QUERY)
    def post(self, request: Request, **ids: int) -> Response:
        """Correct many splits from a file of words and their parts."""
        lexicon, file = self.lexicon(), self.valid_data()["file"]
        changed = upload_splits(lexicon, Upload(file.name, file.read()), by=self.member)
        return Response({"changed": changed})


class Export(AlignerAPI):
    @extend_schema(parameters=[shapes.AlignerExportSerializer], responses={(200, "*/*"): bytes})
    def get(self, request: Request, **ids: int) -> FileResponse:
        """A table of the aligner's lexicon, as a file."""
        asked = self.valid_query(shapes.AlignerExportSerializer)
        return export_table(self.aligner(), asked["source"], asked["table"], asked["type"])
