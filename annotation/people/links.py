from django.http import HttpRequest

from annotation.models import Invitation
from lexgrade.web.links import full_link


def invitation_link(request: HttpRequest, invitation: Invitation) -> str:
    link = full_link(request, "join", invitation.secret)
    # Prolific puts each participant's id in place of this marker.
    return link + "?PROLIFIC_PID={{%PROLIFIC_PID%}}" if invitation.completion_code else link
