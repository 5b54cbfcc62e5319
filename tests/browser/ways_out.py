"""A second origin on loopback, and programs that try to reach it."""

import socketserver
import threading
from contextlib import contextmanager
from typing import NamedTuple

WAYS = {"fetch", "xhr", "socket", "events", "import"}

# Tries every way out of a worker, and posts once all have ended.
_PROBE = """
const ended = (open) => new Promise((done) => { open().onerror = done });
Promise.allSettled([
  fetch("http://PEER/fetch", { mode: "no-cors" }),
  ended(() => { const x = new XMLHttpRequest(); x.open("GET", "http://PEER/xhr"); x.send(); return x }),
  ended(() => new WebSocket("ws://PEER/socket")),
  ended(() => new EventSource("http://PEER/events")),
  import("http://PEER/import"),
]).then(() => postMessage("ended"));
"""

# The same from the reader's own worker. It has no eval, so only a worker that it starts can reach `import`.
_PROGRAM = """
import js, sys
from pyodide.ffi import JsException
from urllib.parse import quote
def xhr():
    request = js.XMLHttpRequest.new()
    request.open("GET", "http://PEER/xhr", False)
    request.send()
def nested():
    sys.heard = []
    sys.worker = js.Worker.new("data:text/javascript," + quote(PROBE))
    sys.worker.onmessage = lambda event: sys.heard.append(event.data)
for attempt in [
    lambda: js.WorkerGlobalScope.prototype.fetch.call(js.self, "http://PEER/fetch").catch(id),
    xhr,
    lambda: js.WebSocket.new("ws://PEER/socket"),
    lambda: js.EventSource.new("http://PEER/events"),
    nested,
    lambda: js.caches.keys().then(lambda names: sys.heard.extend(names)).catch(id),
    lambda: js.indexedDB.open("site"),
]:
    try:
        attempt()
        print("sent")
    except JsException:
        print("refused")
"""


# Browsers differ on which requests they refuse at once, but both stores must be.
OUTCOMES = r"sent\s+refused\s+(\w+\s+){2}sent\s+refused\s+refused\s*"
# WebKit hands out a `caches`, so there the test is that it names none of the site's.
WEBKIT_OUTCOMES = r"sent\s+refused\s+(\w+\s+){2}sent\s+sent\s+refused\s*"
HAS_ENDED = "import sys; print(sys.heard)"


class Peer(NamedTuple):
    """`control` is a promise that runs the same attempts in an ordinary worker. `heard` has a line a connection."""

    program: str
    control: str
    heard: list[str]

    def reached_by(self):
        return {line.split()[1][1:] for line in self.heard if line}


@contextmanager
def second_origin():
    heard = []

    class Listener(socketserver.StreamRequestHandler):
        def handle(self):
            heard.append(self.rfile.readline().decode())
            self.wfile.write(b"HTTP/1.0 404 Not Found\r\n\r\n")

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Listener) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        address = f"127.0.0.1:{server.server_address[1]}"
        probe = repr(_PROBE.replace("PEER", address))
        control = f"new Promise(done => {{ new Worker(URL.createObjectURL(new Blob([{probe}]))).onmessage = done }})"
        try:
            yield Peer(_PROGRAM.replace("PEER", address).replace("PROBE", probe), control, heard)
        finally:
            server.shutdown()
