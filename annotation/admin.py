"""For repairs only. Nothing is added or deleted here, and no rating is moved."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from annotation.models import Invitation, Member, Study


class RepairAdmin(admin.ModelAdmin):
    repairable: tuple[str, ...]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return [field.name for field in self.opts.fields if field.name not in self.repairable]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Study)
class StudyAdmin(RepairAdmin):
    repairable = ("name", "published")


@admin.register(Member)
class MemberAdmin(RepairAdmin):
    repairable = ("user", "active")
    list_display = ("pseudonym", "study", "user", "active")
    list_filter = ("study", "role")


@admin.register(Invitation)
class InvitationAdmin(RepairAdmin):
    repairable = ("places_left",)
    list_display = ("__str__", "study", "places_left", "expires_at")
