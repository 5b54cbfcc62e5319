"""Takes the place of Pyodide's event loop and package loader in the widgets' worker, where all calls are synchronous.

Pyodide imports them as it starts and looks a few names up. With what they import, they are half of the standard
library that it loads. Readers' own code runs with the real ones.
"""


def __getattr__(name: str) -> object:
    if name.startswith("__"):
        raise AttributeError(name)
    return lambda *_: None
