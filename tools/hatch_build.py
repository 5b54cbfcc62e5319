"""Puts the browser's files and the site's pages in the wheel, so that building a site from it takes only Python."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SITE_SOURCES = ("docs", "listings", "starter", "theme", "mkdocs.yml")


class Assets(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # In a checkout, ./run keeps the assets up to date.
        if version == "editable":
            return
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError("Building Khutwa from source needs Node 20 or later. Installing its wheel does not.")
        if not (Path(self.root) / "node_modules").exists():
            subprocess.run([npm, "ci", "--omit=dev", "--no-audit", "--no-fund"], cwd=self.root, check=True)
        subprocess.run([npm, "run", "build"], cwd=self.root, check=True)
        build_data["force_include"].update({name: f"khutwa/site/{name}" for name in SITE_SOURCES})
