from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from annotation.access import Access, results_view
from evaluation.sheets.facts import data_sheet


@require_safe
@results_view
def sheet_page(request: HttpRequest, access: Access, dataset_id: int) -> HttpResponse:
    dataset = get_object_or_404(access.study.datasets, pk=dataset_id)
    context = {"dataset": dataset, "sections": data_sheet(dataset)}
    return render(request, "evaluation/data_sheet.html", context)
