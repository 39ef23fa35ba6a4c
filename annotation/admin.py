"""For repairs only. Nothing can be added or deleted here, and releases cannot be touched."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from annotation.models import Invitation, Member, Study


@admin.register(Study, Member, Invitation)
class RepairAdmin(admin.ModelAdmin):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
