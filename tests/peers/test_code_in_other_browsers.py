import json
import re

import pytest

from tests.browser.host import Host
from tests.browser.ways_out import HAS_ENDED, OUTCOMES, WAYS, WEBKIT_OUTCOMES, second_origin
from tests.peers.firefox import firefox
from tests.peers.webkit import webkit

pytestmark = pytest.mark.full

OPEN = """
document.querySelector(".kh-program .kh-tool").click();
await until(() => document.querySelector(".cm-content"));
"""
START = """
const text = document.querySelector(".cm-content");
const paste = Object.assign(new Event("paste", { bubbles: true }), { clipboardData: { getData: () => CODE } });
text.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: true, bubbles: true }));
text.dispatchEvent(paste);
document.querySelector(".kh-program .kh-primary").click();
"""
FINISH = """
await until(() => !document.querySelector(".kh-program [aria-busy]"));
return document.querySelector(".kh-output").innerText + document.querySelector(".kh-status").innerText;
"""


def run(tab, code, meanwhile=""):
    return tab.run(START.replace("CODE", json.dumps(code)) + meanwhile + FINISH)


@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_program_runs_draws_stops_and_stays_isolated(start, site, tmp_path):
    host = Host(site)
    with second_origin() as peer, start(tmp_path) as tab:
        tab.open(host.url + "examples/code-playground.html")
        tab.run(OPEN)
        assert run(tab, "print(6 * 7); show({(0, 0)})").strip() == "42"
        assert tab.run(
            "const image = document.querySelector('.kh-output img'); await image.decode(); return image.width"
        )
        assert "حالة توقّف" in run(tab, "from functools import cache\nf = cache(lambda n: f(n + 1))\nf(0)")

        assert re.fullmatch(WEBKIT_OUTCOMES if start is webkit else OUTCOMES, run(tab, peer.program))
        assert any("ended" in run(tab, HAS_ENDED) for _ in range(200))
        assert "khutwa-runtime" in tab.run("return caches.keys()")
        assert run(tab, HAS_ENDED).strip() == "['ended']"
        assert peer.heard == []
        tab.run(f"await {peer.control}")
        assert peer.reached_by() == WAYS

        # With the server gone, the worker that follows a stop must start from what the page holds.
        host.stop()
        stop = "(await until(() => document.querySelector('.kh-wait button'))).click();"
        assert "أُوقف" in run(tab, "while True: pass", stop)
        if start is webkit:
            assert tab.comes_to_rest()
        assert run(tab, "print(2)").strip() == "2"
