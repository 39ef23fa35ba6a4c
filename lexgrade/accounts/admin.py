from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.models import Group
from django.http import HttpRequest

from lexgrade.accounts.models import User

admin.site.site_header = admin.site.site_title = "LexGrade repairs"
admin.site.unregister(Group)


@admin.register(User)
class AccountAdmin(UserAdmin):
    """Accounts are erased on their own page, which keeps their work."""

    fieldsets = [
        (None, {"fields": ["username", "password", "first_name", "email"]}),
        ("Rights", {"fields": ["is_active", "starts_studies", "is_staff", "is_superuser"]}),
    ]
    list_filter = ("is_superuser", "is_active")

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
