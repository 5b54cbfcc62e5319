"""The browser's files, as `npm run build` left them in the package."""

import json
from hashlib import sha256
from pathlib import Path

ASSETS = Path(__file__).parent.parent / "assets"
FOLDER = "assets/khutwa"

Files = dict[str, bytes]
"""Contents by path within the site."""


def digest(*contents: bytes) -> str:
    """Ten hex digits. A file with them in its path never changes, so it may be cached for ever."""
    return sha256(b"".join(contents)).hexdigest()[:10]


def manifest() -> dict[str, str]:
    """The path in the site of each script, style sheet, font and icon, by its plain name."""
    names: dict[str, str] = json.loads((ASSETS / "manifest.json").read_text())
    return {name: f"{FOLDER}/{hashed}" for name, hashed in names.items()}


def files() -> Files:
    return {f"{FOLDER}/{path.name}": path.read_bytes() for path in sorted((ASSETS / "web").iterdir())}
