"""The weight of a first view, and Lighthouse's mobile scores."""

import json
import os
import subprocess
from collections.abc import Iterator
from statistics import median
from typing import Any

from playwright.sync_api import Browser

from benchmarks.reading import ROOT, SITE, Row, reading
from tests.browser import chromium
from tests.browser.host import Host

SCORED = ("index.html", "hanoi.html", "karnaugh.html", "life.html")
ROUNDS = 5


def _weight(browser: Browser, host: Host, path: str) -> int:
    with browser.new_context(viewport={"width": 360, "height": 740}, service_workers="block") as context:
        host.sent.clear()
        page = context.new_page()
        page.goto(host.url + path)
        page.wait_for_load_state("networkidle")
        return sum(size for _, size in host.sent)


def _lighthouse(address: str, browser_path: str) -> Any:
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    flags = ["--headless", "--no-first-run", *chromium.FLAGS[:-1], *["--no-sandbox"] * as_root]
    options = ["--quiet", "--output=json", "--only-categories=performance,accessibility", "--no-enable-error-reporting"]
    command = [str(ROOT / "benchmarks/node_modules/.bin/lighthouse"), address, *options]
    command += [f"--chrome-flags={' '.join(flags)}"]
    environment = {**os.environ, "CHROME_PATH": browser_path}
    return json.loads(subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout)


def run() -> Iterator[Row]:
    with reading() as (browser, host):
        paths = [
            path.relative_to(SITE).as_posix() for path in [*SITE.glob("[a-z]*.html"), *SITE.glob("notebooks/*.html")]
        ]
        weights = {path: _weight(browser, host, path) // 1000 for path in paths}
        heaviest = max(weights, key=weights.__getitem__)
        for path in dict.fromkeys([*SCORED, heaviest]):
            case = f"First view of {path}{', the heaviest' * (path == heaviest)}"
            yield case, f"{weights[path]} KB", "target 400 KB", f"{weights[path] / 400:.2f}×"
        for path in SCORED:
            browser_path = chromium.executable(whole=True) or browser.browser_type.executable_path
            reports = [_lighthouse(host.url + path, browser_path) for _ in range(ROUNDS)]
            speed, access = (
                median(100 * report["categories"][name]["score"] for report in reports)
                for name in ("performance", "accessibility")
            )
            shift = median(report["audits"]["cumulative-layout-shift"]["numericValue"] for report in reports)
            index = median(report["environment"]["benchmarkIndex"] for report in reports)
            case = f"Lighthouse on {path}, with a benchmark index of {index:.0f}"
            yield case, f"{speed:.0f}, {access:.0f}, {shift:.3f}", "target 95, 100, 0.02", ""
