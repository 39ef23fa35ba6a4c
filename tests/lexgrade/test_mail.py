from email import message_from_bytes, policy

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.site import Site, free_port

SEND = "from django.core.mail import send_mail; send_mail('Čeka', 'Text', None, ['to@example.org'])"


def test_mail_goes_to_the_server_that_the_address_names(tmp_path):
    logins, received = [], []

    class Inbox:
        async def handle_DATA(self, server, session, envelope):
            received.append(message_from_bytes(envelope.content, policy=policy.default))
            return "250 OK"

    def sign_in(server, session, envelope, mechanism, given):
        logins.append((given.login, given.password))
        return AuthResult(success=True)

    port = free_port()
    server = Controller(Inbox(), "127.0.0.1", port, authenticator=sign_in, auth_require_tls=False)
    server.start()
    try:
        Site(tmp_path / "home", EMAIL_URL=f"smtp://team:p%40ss@127.0.0.1:{port}").python(SEND)
    finally:
        server.stop()
    assert logins == [(b"team", b"p@ss")]
    assert [(mail["Subject"], mail["To"]) for mail in received] == [("Čeka", "to@example.org")]
