"""The three main widgets, and the mathematics, in Firefox and WebKit."""

import pytest

from tests.browser.host import Host
from tests.peers.firefox import firefox
from tests.peers.webkit import webkit

pytestmark = pytest.mark.full

HELPERS = """
const example = document.querySelector(location.hash);
const press = command => example.querySelector(`[data-command=${command}]`).click();
const give = (name, value) => {
  const field = example.querySelector(`[name=${name}]`);
  field.value = value;
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
};
"""


@pytest.fixture(scope="module", params=[firefox, webkit])
def open_page(request, site, tmp_path_factory):
    host = Host(site)
    with request.param(tmp_path_factory.mktemp("profile")) as tab:
        yield lambda path: tab.open(host.url + path) or tab
    host.stop()


def test_the_player_solves_five_discs(open_page):
    steps = "give('discs', 5); press('last'); await until(() => example.state.step); return example.state"
    assert open_page("hanoi.html#hanoi-player").run(HELPERS + steps) == {"discs": 5, "step": 31}


def test_the_calculator_minimises(open_page):
    steps = """give("text", "PQ + PQ'R"); await until(() => example.state.text);
               return [...example.querySelectorAll(".kh-group")].length"""
    assert open_page("karnaugh-calculator.html#karnaugh-calculator").run(HELPERS + steps) == 2


def test_the_board_steps(open_page):
    steps = """await until(() => example.querySelector("[data-mounted]")); press("forward");
               return Number(await until(() => example.state.generation))"""
    assert open_page("life.html#life-board").run(HELPERS + steps) == 1


def test_formulas_run_left_to_right_and_bars_cover_their_terms(open_page):
    measured = open_page("karnaugh-beyond.html").run(
        """for (const fold of document.querySelectorAll("details:not(.kh-fold)")) fold.open = true;
        await document.fonts.ready;
        const box = node => node.getBoundingClientRect();
        const rows = [...document.querySelectorAll("math")].filter(row => row.children.length > 1 && box(row).width);
        const bars = [...document.querySelectorAll(".kh-bar")];
        return [
          rows.map(row => box(row.firstElementChild).left < box(row.lastElementChild).left),
          bars.map(bar => box(bar).width >= box(bar.firstElementChild).width && getComputedStyle(bar).borderTopStyle),
        ]"""
    )
    assert [set(each) for each in measured] == [{True}, {"solid"}]


def test_a_word_in_a_subscript_is_small(open_page):
    base, word = open_page("life.html").run(
        """for (const fold of document.querySelectorAll("details:not(.kh-fold)")) fold.open = true;
        await document.fonts.ready;
        const { children } = document.querySelector("msub:has(mtext)");
        return [...children].map(part => parseFloat(getComputedStyle(part).fontSize))"""
    )
    assert word < 0.8 * base
