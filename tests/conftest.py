import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A strict build of the site: the one named by KHUTWA_SITE, or a new one."""
    if built := os.environ.get("KHUTWA_SITE"):
        return Path(built).resolve()
    folder = tmp_path_factory.mktemp("site")
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "--strict", "-q", "-d", folder], cwd=ROOT, check=True)
    return folder


@pytest.fixture(scope="session")
def playwright():
    # Imported here, since the core's tests load this file inside Pyodide too.
    from playwright.sync_api import sync_playwright

    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    from tests.browser.chromium import launch

    return launch(playwright)
