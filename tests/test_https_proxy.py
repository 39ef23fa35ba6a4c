"""The real server behind nginx, set up by the file in `deploy/`."""

import http.client
import re
import ssl
import subprocess
from urllib.parse import urlencode

import pytest
from django.urls import reverse

from tests.servers import find_program, listens, running
from tests.site import ROOT, Site, free_port


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    """Sends a request through the proxy, from one of the loopback addresses."""
    nginx, openssl = find_program("nginx", "nginx-light"), find_program("openssl", "openssl")
    folder, port = tmp_path_factory.mktemp("proxy"), free_port()
    certify = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost"
    certify += " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    subprocess.run([openssl, *certify.split()], cwd=folder, check=True, capture_output=True)
    context = ssl.create_default_context(cafile=folder / "fullchain.pem")

    def request(path, body=None, client="127.0.0.1", **headers):
        link = http.client.HTTPSConnection(
            "127.0.0.1", port, source_address=(client, 0), timeout=120, context=context
        )
        headers |= {"Origin": f"https://127.0.0.1:{port}"}
        link.request("POST" if body else "GET", path, body, headers)
        response = link.getresponse()
        return response, response.read().decode()

    options = ("--processes", "1", "--no-workers")
    with Site(folder / "home", *options, LEXGRADE_URL=f"https://127.0.0.1:{port}") as site:
        servers = (
            (ROOT / "deploy/nginx.conf")
            .read_text()
            .replace("127.0.0.1:8000", f"127.0.0.1:{site.port}")
            .replace("listen 80", f"listen 127.0.0.1:{free_port()}")
            .replace("listen 443", f"listen 127.0.0.1:{port}")
            .replace("/etc/lexgrade", str(folder))
        )
        uses = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        paths = "".join(f"{use}_temp_path {folder / use};" for use in uses)
        (folder / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {folder}/pid; events {{}}"
            f"http {{ access_log off; {paths}\n{servers} }}"
        )
        with running([nginx, "-e", "stderr", "-c", folder / "nginx.conf"], lambda: listens(port)):
            yield request


def test_pages_are_served_with_secure_cookies(ask):
    response, _ = ask(reverse("sign-in"))
    assert response.status == 200
    assert "Secure" in response.getheader("Set-Cookie")
    assert "max-age" in response.getheader("Strict-Transport-Security")


def test_sign_in_throttling_sees_each_client_and_not_what_it_claims(ask):
    response, page = ask(reverse("sign-in"))
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page)[1]
    form = urlencode({"csrfmiddlewaretoken": token, "username": "ana", "password": "wrong"})
    headers = {
        "Cookie": response.getheader("Set-Cookie").partition(";")[0],
        "Content-Type": "application/x-www-form-urlencoded",
    }

    def attempt(client, claimed):
        forwarded = {"X-Forwarded-For": f"127.0.1.{claimed}"}
        return ask(reverse("sign-in"), form, client, **headers, **forwarded)[0].status

    assert [attempt("127.0.0.2", claimed) for claimed in range(10)] == [200] * 9 + [429]
    assert attempt("127.0.0.3", 0) == 200
