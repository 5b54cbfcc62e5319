import re
import subprocess
from pathlib import Path

import pytest

from tests.conftest import ROOT


def test_the_core_passes_its_tests_inside_pyodide():
    packages = Path(pytest.__file__).parent.parent
    arguments = ["tests/core", "-q", "--capture=sys", "-p", "no:cacheprovider", "-p", "no:faulthandler"]
    command = ["node", Path(__file__).with_name("run_pytest.mjs"), ROOT, packages, *arguments]
    finished = subprocess.run(command, capture_output=True, text=True)
    assert finished.returncode == 0, finished.stdout[-5000:] + finished.stderr[-2000:]
    assert int(re.search(r"(\d+) passed", finished.stdout)[1]) > 500
