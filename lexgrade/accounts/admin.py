from django.contrib import admin
from django.contrib.auth.admin import UserAdmin

from lexgrade.accounts.models import User

admin.site.register(User, UserAdmin)
admin.site.site_header = "LexGrade repairs"
