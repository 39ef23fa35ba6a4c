import re

from django.urls import reverse
from django.utils.html import strip_tags


def entry(html, method, path):
    [found] = [part for part in html.split("<details>") if f"<b>{method}</b> {path}</code>" in part]
    return " ".join(strip_tags(re.sub("</d[td]>", " ", found)).split())


def test_the_reference_has_every_route_with_its_roles_and_fields(client, db):
    html = client.get(reverse("api-docs")).text
    paths = client.get(reverse("api-schema"), {"format": "json"}).json()["paths"]
    assert html.count("<details>") == sum(map(len, paths.values()))
    adding = entry(html, "POST", "…/pairs/")
    assert "For the role manager." in adding
    assert "pairs[].word1 required string, up to 200 characters" in adding
    assert "For the roles manager, researcher." in entry(html, "GET", "…/editions/")
    assert "For the role manager." in entry(html, "POST", "…/editions/")
    assert "Answers 200 with a file." in entry(html, "GET", "…/pairs.{extension}")
    assert "Lets in" not in html
