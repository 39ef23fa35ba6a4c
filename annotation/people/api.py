from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from annotation.api import BaseAPI, StudyAPI
from annotation.models import Invitation, Member, Role
from annotation.people import invitations, recovery
from annotation.people.links import invitation_link
from annotation.people.rules import set_active
from annotation.people.work import work_done
from lexgrade.accounts.api import languages_field
from lexgrade.accounts.rules import new_account
from lexgrade.accounts.tokens import issue_token
from lexgrade.web.links import full_link


class MemberSerializer(serializers.ModelSerializer):
    username = serializers.CharField(source="user.username", read_only=True)
    native_languages = serializers.JSONField(source="user.native_languages", read_only=True)
    language = serializers.CharField(source="edition.language", read_only=True, allow_null=True)

    class Meta:
        model = Member
        read_only_fields = ["id", "pseudonym", "role", "excluded", "joined_at"]
        fields = [*read_only_fields, "username", "native_languages", "language", "active"]


class WorkSerializer(serializers.Serializer):
    member = MemberSerializer()
    answers = serializers.IntegerField()
    seconds = serializers.FloatField()
    last_at = serializers.DateTimeField(allow_null=True)


class NewInvitationSerializer(serializers.Serializer):
    role = serializers.ChoiceField(Role.choices)
    language = serializers.CharField(required=False, allow_blank=True)
    places = serializers.IntegerField(required=False, min_value=1, max_value=invitations.MAX_PLACES)
    days = serializers.IntegerField(required=False, min_value=1, max_value=invitations.MAX_DAYS)
    completion_code = serializers.CharField(required=False, allow_blank=True, max_length=50)


class InvitationSerializer(serializers.ModelSerializer):
    language = serializers.CharField(source="edition.language", allow_null=True)
    link = serializers.SerializerMethodField()

    class Meta:
        model = Invitation
        fields = ["id", "role", "language", "places_left", "expires_at", "secret", "link"]

    def get_link(self, invitation: Invitation) -> str:
        return invitation_link(self.context["request"], invitation)


class NewAccountSerializer(serializers.Serializer):
    username = serializers.CharField(max_length=150)
    password = serializers.CharField(max_length=200, trim_whitespace=False)
    email = serializers.EmailField(required=False, max_length=254)
    native_languages = languages_field()


class JoinSerializer(serializers.Serializer):
    account = NewAccountSerializer(required=False, write_only=True, help_text="Without a token.")
    member = MemberSerializer(read_only=True)
    token = serializers.CharField(read_only=True, allow_null=True, help_text="Of a new account.")


class LinkSerializer(serializers.Serializer):
    link = serializers.CharField()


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
        """Take a member off the study, or back."""
        member = self.target()
        set_active(
            member, self.valid_data(partial=True).get("active", member.active), by=self.member
        )
        return Response(MemberSerializer(member).data)


class PasswordLink(OneMember):
    @extend_schema(request=None, responses=LinkSerializer)
    def post(self, request: Request, **_: Any) -> Response:
        arguments = recovery.grant_reset(self.target(), by=self.member)
        return Response({"link": full_link(request, "password_reset_confirm", *arguments)})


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
        return self.paged(invitations.open_invitations().filter(study=self.access.study))

    @extend_schema(request=NewInvitationSerializer, responses={201: InvitationSerializer})
    def post(self, request: Request, **_: Any) -> Response:
        wanted = NewInvitationSerializer(data=request.data)
        wanted.is_valid(raise_exception=True)
        invitation = invitations.invite(by=self.member, **wanted.validated_data)
        return Response(self.get_serializer(invitation).data, status=201)


class InvitationDetail(StudyAPI):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, invitation_id: int, **_: Any) -> Response:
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
