import re

import pytest
from playwright.sync_api import expect

from tests.browser.host import Host

# Long enough for Python to start on a busy machine; no test measures time.
expect.set_options(timeout=45_000)

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}


@pytest.fixture
def host(site):
    serving = Host(site)
    yield serving
    serving.stop()


@pytest.fixture
def visit(browser, host):
    """Opens a page of the site as a new reader. Any script error, or request to another origin, fails the test."""
    contexts, faults = [], []

    def open_page(path, *, phone=False, before=None, **options):
        context = browser.new_context(**{"service_workers": "block", **(PHONE if phone else {}), **options})
        contexts.append(context)
        context.set_default_timeout(45_000)
        context.on("weberror", lambda error: faults.append(error.error.message))
        own = (host.url, "blob:", "data:", "file:")
        context.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        if before:
            context.add_init_script(f"if (location.protocol === 'http:') {{ {before} }}")
        page = context.new_page()
        page.goto(path if re.match(r"\w+:", path) else host.url + path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
