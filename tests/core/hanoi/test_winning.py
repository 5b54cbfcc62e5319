"""What a finished game says and offers."""

import html
import json
import re

import pytest

from pyodide_core.api import call


def render(name, state, event=None):
    return call("widget.render", {"name": name, "state": state, "event": event})


def offered(frame):
    offers = re.search(r"kh-offers.*?</div>", frame["html"])[0]
    return [json.loads(html.unescape(event)) for event in re.findall(r'data-event="(.*?)"', offers)]


@pytest.mark.parametrize(
    ("trail", "words"),
    [("ABACBC", "في 3 نقلات، ولا يوجد حلّ أقصر"), ("ACCBACBC", "عدد نقلاتك 4، وأقصر حلّ 3 نقلات")],
)
def test_a_walk_on_the_graph_is_compared_with_the_shortest(trail, words):
    assert words in render("hanoi.graph", {"discs": 2, "trail": trail})["html"]


@pytest.mark.parametrize(
    ("rules", "goal", "best"),
    [
        ({}, "CC", 3),
        ({"variant": "adjacent"}, "CC", 8),
        ({"variant": "cyclic", "target": "B"}, "BB", 5),
        ({"variant": "stacks", "lift": 2}, "CC", 1),
        ({"pegs": 4, "target": "D"}, "DD", 3),
    ],
)
def test_a_won_game_names_the_best_count_and_offers_one_disc_more_under_the_same_rules(rules, goal, best):
    won = render("hanoi.play", {**rules, "discs": 2, "position": goal})
    assert f'data-best="{best}"' in won["html"]
    onward, again = (render("hanoi.play", won["state"], event)["state"] for event in offered(won))
    assert (onward, again) == (rules, {**rules, "discs": 2})


def test_the_tallest_tower_offers_only_another_game():
    assert offered(render("hanoi.play", {"discs": 10, "position": "C" * 10})) == [{"do": "restart"}]
