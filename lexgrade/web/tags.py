"""Tags and filters that every template has."""

import re
from typing import Any

from django import template
from django.urls import reverse
from django.utils.html import escape, format_html
from django.utils.safestring import mark_safe
from django.utils.translation import get_language

from lexcore.languages import language_name, text_direction

register = template.Library()


@register.filter
def word(text: str, language: str) -> str:
    return format_html(
        '<bdi class="word" lang="{}" dir="{}">{}</bdi>', language, text_direction(language), text
    )


@register.filter
def language(tag: str) -> str:
    return language_name(tag, get_language() or "en")


register.filter("direction", text_direction)


@register.filter
def with_code(text: str) -> str:
    """Sets what stands between backticks as code."""
    return mark_safe(re.sub("`([^`]+)`", r"<code>\1</code>", escape(text)))


@register.filter
def figure(value: float | None, digits: int = 3) -> str:
    if value is None or value == "" or value != value:
        return format_html('<span class="muted">{}</span>', "undefined")
    return f"{value:z.{digits}f}"


@register.filter
def percent(share: float | None, digits: int = 0) -> str:
    if share is None or share == "":
        return figure(None)
    # Rounding must not claim that everything is done or covered.
    shown = min(share, 1 - 10 ** -(digits + 2)) if share < 1 else share
    return f"{shown:.{digits}%}"


@register.simple_tag(takes_context=True)
def tab(context: Any, label: str, route: str, *args: Any, exact: bool = False) -> str:
    """A navigation link, marked as current on its page and the pages below it."""
    address, here = reverse(route, args=args), context["request"].path
    current = here == address if exact else here.startswith(address)
    return format_html(
        '<a href="{}" aria-current="{}">{}</a>', address, "page" if current else "false", label
    )
