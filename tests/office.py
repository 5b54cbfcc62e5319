"""LibreOffice, as the program in which a teacher opens an export."""

import subprocess


def converted(paths, form, *options):
    """The files that LibreOffice writes beside these when it opens them and saves them in another form."""
    folder = paths[0].parent
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", *options, "--convert-to", form, "--outdir", folder, *paths]
    subprocess.run(command, check=True, capture_output=True, timeout=180)
    return [path.with_suffix("." + form) for path in paths]
