"""Drives a stock Firefox over WebDriver BiDi, which Playwright cannot do for an extended-support release."""

import base64
import json
import re
import subprocess
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect


def as_script(body):
    return f"""(async () => {{
      const until = async test => {{ while (!test()) await new Promise(r => setTimeout(r, 50)); return test() }};
      return JSON.stringify(await (async () => {{ {body} }})() ?? null) }})()"""


class Tab:
    def __init__(self, socket):
        self.socket, self.ids = socket, count()
        self.ask("session.new", capabilities={})
        self.context = self.ask("browsingContext.create", type="tab")["context"]

    def ask(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        answer = json.loads(self.socket.recv(timeout=180))
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, address):
        self.ask("browsingContext.navigate", context=self.context, url=address, wait="complete")

    def run(self, body):
        """What the body of an async function returns. It may call `until(test)`, which waits for a true value."""
        script = as_script(body)
        outcome = self.ask("script.evaluate", expression=script, target={"context": self.context}, awaitPromise=True)
        assert outcome["type"] == "success", outcome
        return json.loads(outcome["result"]["value"])

    def screenshot(self):
        return base64.b64decode(self.ask("browsingContext.captureScreenshot", context=self.context)["data"])


@contextmanager
def firefox(profile):
    command = ["firefox-esr", "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"]
    log = profile / "log"
    with log.open("w") as output, subprocess.Popen(command, stdout=output, stderr=output) as process:
        try:
            while not (listening := re.search(r"ws://127\S+(?=\n)", log.read_text())):
                assert not _ended(process), log.read_text()
            with connect(f"{listening[0]}/session", max_size=None, proxy=None) as socket:
                yield Tab(socket)
        finally:
            process.terminate()


def _ended(process):
    try:
        process.wait(0.2)
    except subprocess.TimeoutExpired:
        return False
    return True
