"""What a site needs beside its pages: scripts, the Python runtime, example pages, search and offline use."""
