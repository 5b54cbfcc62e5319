"""The built site behind a compressing host, and a browser to read it with."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tests.browser.chromium import launch
from tests.browser.host import Host

ROOT = Path(__file__).parent.parent
SITE = ROOT / "site"

Row = tuple[str, str, str, str]


@contextmanager
def reading(folder: Path = SITE) -> Iterator[tuple[Browser, Host]]:
    host = Host(folder, compress=True)
    try:
        with sync_playwright() as playwright:
            yield launch(playwright), host
    finally:
        host.stop()
