from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from annotation.access import TEAM, Access, results_view, study_view
from annotation.models import Member, Study
from annotation.releases.secrecy import hiding_releases
from evaluation.leaderboard.cells import figure_cells
from evaluation.leaderboard.charts import board_charts
from evaluation.leaderboard.query import SET_KINDS, asked_board
from evaluation.leaderboard.references import citations, yardsticks
from evaluation.leaderboard.standings import Board
from evaluation.models import Part
from evaluation.morphemes.changes import compare_extensions
from evaluation.scoring.queue import is_scoring, latest_scoring, score_again
from lexgrade.web.paging import page_of
from models_app.jobs.leases import queues_without_worker
from models_app.models import Job


@require_safe
@results_view
def leaderboard(request: HttpRequest, access: Access) -> HttpResponse:
    study, work = access.study, _work_in_hand(access)
    board = asked_board(study, request.GET)
    offered = set(study.columns.filter(size__gt=0).values_list("part", flat=True))
    kinds = set(study.datasets.values_list("kind", flat=True))
    context = {
        "board": board,
        "tracks": _track_rows(board),
        "yardsticks": yardsticks(board),
        "extended": compare_extensions(access, board.columns),
        "citations": citations(board),
        "charts": board_charts(board).items(),
        "parts": [part for part in Part if part in offered],
        "has_rated": study.entries.filter(withdrawn=False).exclude(split="").exists(),
        "kinds": [(kind, label) for kind, label in SET_KINDS.items() if kind in kinds],
        "earlier": study.datasets.filter(superseded=True),
        "hides": hiding_releases(study).exists(),
    }
    return render(request, "evaluation/leaderboard.html", context | work)


def _track_rows(board: Board) -> list[tuple[str, list[dict[str, Any]]]]:
    address = reverse("leaderboard", args=[board.study.pk])
    return [
        (
            track.title,
            [
                {
                    "standing": standing,
                    "address": f"{address}entries/{standing.entries[0].pk}/",
                    "rank": figure and figure.rank,
                    "cells": figure_cells(standing.figures, f"{address}results/"),
                }
                for standing in track.standings
                for figure in [standing.figures[board.sort]]
            ],
        )
        for track in board.tracks
    ]


def _work_in_hand(access: Access) -> dict[str, Any]:
    study = access.study
    job = latest_scoring(study)
    scoring = is_scoring(study)
    if not access.is_team:
        return {"scoring": scoring}
    return {
        "scoring": scoring,
        "training": study.trained_models.filter(job__state__in=Job.ACTIVE).count(),
        "idle_queues": queues_without_worker() if scoring else [],
        "stopped": job if job and not (job.is_active or job.is_done) else None,
        "failed": study.entries.filter(withdrawn=False).exclude(error=""),
    }


@require_POST
@study_view(*TEAM)
def rescore(request: HttpRequest, member: Member) -> HttpResponse:
    score_again(member.study)
    messages.success(request, "Whatever lacks a figure is being scored.")
    return redirect("leaderboard", member.study_id)


def published_studies() -> QuerySet[Study]:
    return Study.objects.filter(published=True).prefetch_related("editions")


@require_safe
def published(request: HttpRequest) -> HttpResponse:
    page = page_of(request, published_studies())
    return render(request, "evaluation/published.html", {"page": page})
