from typing import Any

from django.db import transaction
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from annotation.api import BaseAPI, StudyAPI
from annotation.models import Member
from annotation.people import invitations, recovery
from annotation.people.rules import set_active
from annotation.people.serializers import (
    InvitationSerializer,
    JoinSerializer,
    LinkSerializer,
    MemberSerializer,
    NewInvitationSerializer,
    WorkSerializer,
)
from annotation.people.work import work_done
from lexgrade.accounts.rules import new_account
from lexgrade.accounts.tokens import issue_token
from lexgrade.web.links import full_link


class Members(StudyAPI):
    serializer_class = WorkSerializer

    @extend_schema(operation_id="members_list", responses=WorkSerializer(many=True))
    def get(self, request: Request, **_: Any) -> Response:
        """Each member with their answers and active time."""
        page = self.paginate_queryset(self.access.study.members.select_related("user", "edition"))
        return self.get_paginated_response(WorkSerializer(work_done(page or []), many=True).data)


class OneMember(StudyAPI):
    def target(self) -> Member:
        return get_object_or_404(self.access.study.members, pk=self.kwargs["member_id"])


class MemberDetail(OneMember):
    serializer_class = MemberSerializer

    def patch(self, request: Request, **_: Any) -> Response:
        """Take a member off the study or back, or set their native languages."""
        member, changes = self.target(), self.valid_data(partial=True)
        with transaction.atomic():
            if changes.get("active", member.active) != member.active:
                set_active(member, changes["active"], by=self.member)
            if "user" in changes:
                languages = changes["user"]["native_languages"]
                if languages != member.user.native_languages:
                    recovery.set_native_languages(member, languages, by=self.member)
        return Response(MemberSerializer(member).data)


class PasswordLink(OneMember):
    @extend_schema(request=None, responses=LinkSerializer)
    def post(self, request: Request, **_: Any) -> Response:
        """Make a link with which the member sets a new password."""
        route = recovery.grant_reset(self.target(), by=self.member)
        return Response({"link": full_link(request, *route)})


class Identity(OneMember):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, **_: Any) -> Response:
        """Erase who the member is. Their work stays."""
        recovery.erase_member(self.target(), by=self.member)
        return Response(status=204)


class Invitations(StudyAPI):
    serializer_class = InvitationSerializer

    @extend_schema(responses=InvitationSerializer(many=True))
    def get(self, request: Request, **_: Any) -> Response:
        """The links that can still be used."""
        return self.paged(invitations.open_invitations().filter(study=self.access.study))

    @extend_schema(request=NewInvitationSerializer, responses={201: InvitationSerializer})
    def post(self, request: Request, **_: Any) -> Response:
        """Make a link with which people join in a role."""
        wanted = NewInvitationSerializer(data=request.data)
        wanted.is_valid(raise_exception=True)
        invitation = invitations.invite(by=self.member, **wanted.validated_data)
        return Response(self.get_serializer(invitation).data, status=201)


class InvitationDetail(StudyAPI):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, invitation_id: int, **_: Any) -> Response:
        """Withdraw the link."""
        invitation = get_object_or_404(self.access.study.invitations, pk=invitation_id)
        invitations.withdraw(invitation, by=self.member)
        return Response(status=204)


class Join(BaseAPI):
    permission_classes = [AllowAny]
    serializer_class = JoinSerializer

    def post(self, request: Request, secret: str) -> Response:
        """Accept an invitation as the caller, or with a new account."""
        usable = invitations.open_invitations().filter(completion_code="")
        invitation = get_object_or_404(usable, secret=secret)
        account = self.valid_data().get("account")
        user = new_account(**account) if account else request.user
        if not user.is_authenticated:
            raise serializers.ValidationError({"account": ["Give an account, or send a token."]})
        member = invitations.accept(invitation, user)
        token = issue_token(user, "Made on joining")[1] if account else None
        return Response({"member": MemberSerializer(member).data, "token": token})
