"""What a cold rating page transfers, and how long a key takes to show the next pair."""

import shutil
from statistics import quantiles

from playwright.sync_api import Request, sync_playwright

from benchmarks.rating import PAIRS, own_site
from tests.browser.rating_page import wait_until_kept_offline
from tests.rating_client import prepare_study

# Reading a height makes the browser lay the new words out.
KEY_TO_LAYOUT = """() => {
    const began = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "3", bubbles: true}));
    document.getElementById("word1").offsetHeight;
    return performance.now() - began;
}"""


def transferred(request: Request) -> int:
    """Bytes of the response on the wire, headers included. None cross it for a cached file."""
    sizes = request.sizes()
    body = sizes["responseBodySize"]
    return body + sizes["responseHeadersSize"] if body > 0 else 0


def main() -> None:
    with own_site() as site, sync_playwright() as playwright:
        _, _, [rater] = prepare_study(site, pairs=PAIRS, raters=1)
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        cookie = {"name": "lexgrade_session", "value": rater.session, "url": site.url}
        page.context.add_cookies([cookie, cookie | {"name": "lexgrade_csrf", "value": "a" * 32}])
        requests: list[Request] = []
        page.context.on("requestfinished", lambda request: requests.append(request))
        page.goto(site.url + rater.page)
        page.locator("#word1").wait_for()
        wait_until_kept_offline(page)
        sizes = [(request.url, size) for request in requests if (size := transferred(request))]
        for name, size in sizes:
            print(f"{size:7,}  {name.rstrip('/').rsplit('/', 1)[-1]}")
        print(f"{sum(size for _, size in sizes):7,}  bytes in all, with the first pairs")
        page.context.set_offline(True)
        cuts = quantiles([page.evaluate(KEY_TO_LAYOUT) for _ in range(150)], n=100)
        print(f"Key to next pair, offline: median {cuts[49]:.1f} ms, p95 {cuts[94]:.1f} ms")


if __name__ == "__main__":
    main()
