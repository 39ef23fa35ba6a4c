from django.urls import path

from annotation.people import accounts, api, joining, views
from annotation.routes import STUDY

MEMBER = f"api/{STUDY}members/<int:member_id>/"
INVITATION = STUDY + "invitations/<int:invitation_id>/"

urlpatterns = [
    path("join/<slug:secret>/", joining.join, name="join"),
    path("accounts/", accounts.accounts, name="accounts"),
    path("account/erase/", accounts.erase_me, name="erase-me"),
    path(STUDY + "people/", views.people, name="people"),
    path(STUDY + "people/work.csv", views.work_download, name="work-download"),
    path(STUDY + "people/<int:member_id>/", views.person, name="person"),
    path(INVITATION + "withdraw/", views.withdraw_invitation, name="withdraw-invitation"),
    path("api/join/<slug:secret>/", api.Join.as_view(), name="api-join"),
    path(f"api/{STUDY}members/", api.Members.as_view(), name="api-members"),
    path(MEMBER, api.MemberDetail.as_view(), name="api-member"),
    path(MEMBER + "password-link/", api.PasswordLink.as_view(), name="api-password-link"),
    path(MEMBER + "identity/", api.Identity.as_view(), name="api-identity"),
    path(f"api/{STUDY}invitations/", api.Invitations.as_view(), name="api-invitations"),
    path(f"api/{INVITATION}", api.InvitationDetail.as_view(), name="api-invitation"),
]
