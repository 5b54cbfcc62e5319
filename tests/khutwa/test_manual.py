import re

import pytest

from tools.manual import MANUAL, refreshed


@pytest.mark.parametrize("path", sorted(MANUAL.glob("*.md")), ids=lambda path: path.name)
def test_the_manual_reads_whole_in_the_repository_and_agrees_with_the_code(path):
    page = path.read_text()
    assert "{{=" not in re.sub(r"(`+).*?\1", "", page, flags=re.DOTALL)
    assert page == refreshed(page), "run python -m tools.manual"


def test_a_value_that_has_changed_is_written_again():
    page = "<!--values\nn = 11\n-->\nUp to <!--= hanoi.move_count(n) -->7<!----> moves."
    assert refreshed(page) == page.replace(">7<", ">2,047<")
