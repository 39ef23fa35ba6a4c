"""Django's database sessions, with the query that every request makes compiled once."""

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from lexgrade.web.prepared import Prepared, Slot

_sessions = Prepared(lambda: Session.objects.filter(session_key=Slot("key")))


class SessionStore(db.SessionStore):
    def _get_session_from_db(self) -> Session | None:
        key = self.session_key or ""
        for session in _sessions(key=key) if key.isalnum() else ():
            if session.expire_date > timezone.now():
                return session
        self._session_key = None
        return None
