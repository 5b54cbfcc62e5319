"""Drives Debian's WebKit, the engine of every browser on an iPhone, over WebDriver on a screen of its own."""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection

from tests.peers.firefox import as_script


class Tab:
    def __init__(self, port, leader):
        self.port, self.leader, self.path = port, leader, "/session"
        wanted = {"timeouts": {"script": 180_000}}
        self.path += "/" + self.ask("", capabilities={"alwaysMatch": wanted})["sessionId"]

    def ask(self, command, method="POST", **params):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=200)
        connection.request(method, self.path + command, json.dumps(params))
        answer = connection.getresponse()
        value = json.load(answer)["value"]
        connection.close()
        assert answer.status == 200, value
        return value

    def open(self, address):
        self.ask("/url", url=address)

    def run(self, body):
        """As in Firefox."""
        return json.loads(self.ask("/execute/sync", script=f"return {as_script(body)}", args=[]))

    def comes_to_rest(self):
        """Whether a moment comes when no thread of the browser is running."""
        for _ in range(600):
            if "R" not in subprocess.check_output(["ps", "-L", "-o", "state=", "--sid", str(self.leader)], text=True):
                return True
            time.sleep(0.1)
        return False


@contextmanager
def webkit(profile):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    own = dict.fromkeys(("XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(profile))
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env={**os.environ, **own}, start_new_session=True, **quiet) as process:
        try:
            for _ in range(300):
                with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.1)
            yield Tab(port, process.pid)
        finally:
            os.killpg(process.pid, signal.SIGTERM)
