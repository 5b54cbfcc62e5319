"""MkDocs takes hooks only from a file."""

from khutwa.notebooks import on_config, on_files, on_pre_page

__all__ = ["on_config", "on_files", "on_pre_page"]
