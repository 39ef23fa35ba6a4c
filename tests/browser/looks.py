"""What every page must get right, on a phone and on a desk, in either colour scheme."""

from axe_playwright_python.sync_playwright import Axe

# axe leaves out the size of touch targets unless asked.
OPTIONS = {"resultTypes": ["violations"], "rules": {"target-size": {"enabled": True}}}


def faults(page):
    """axe's violations, and any sideways overflow."""
    found = []
    page.wait_for_function("() => !document.getAnimations().length")
    for width, scheme in [(360, "dark"), (1200, "light")]:
        page.set_viewport_size({"width": width, "height": 720})
        page.emulate_media(color_scheme=scheme)
        violations = Axe().run(page, options=OPTIONS).response["violations"]
        found += [(width, violation["id"]) for violation in violations]
        if page.evaluate("document.documentElement.scrollWidth") > width:
            found.append((width, "overflow"))
    return found
