"""Takes the place of Pyodide's event loop and package loader in the widgets' worker, where all calls are synchronous.

With what they import, they are half of the standard library that Pyodide loads. These are the names that it looks up
as it starts; any other is an error. Readers' code and authors' subjects run with the real modules.
"""

SITE_PACKAGES = DSO_DIR = object()


def _initialize_event_loop() -> None:
    pass


def init_loaded_packages() -> None:
    pass
