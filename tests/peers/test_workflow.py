import subprocess

import pytest

from tests.conftest import ROOT


@pytest.mark.full
def test_actionlint_accepts_the_pages_workflow():
    checked = subprocess.run(["actionlint", ".github/workflows/pages.yml"], cwd=ROOT, capture_output=True, text=True)
    assert (checked.returncode, checked.stdout) == (0, "")
