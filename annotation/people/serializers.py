from rest_framework import serializers

from annotation.models import Invitation, Member, Role
from annotation.people import invitations
from annotation.people.links import invitation_link
from lexgrade.accounts.api import languages_field


class MemberSerializer(serializers.ModelSerializer):
    username = serializers.CharField(source="user.username", read_only=True)
    native_languages = languages_field(source="user.native_languages")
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
