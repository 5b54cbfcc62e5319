"""What must hold of every widget."""

import json
import random
from dataclasses import fields

import pytest
from bs4 import BeautifulSoup

from khutwa.authoring.reference import all_widgets
from pyodide_core.api import call

WIDGETS = dict(all_widgets())
MARKUP = "<img src=x onerror=alert(1)>\"'"
ODD = [
    MARKUP,
    "",
    "A",
    "CBA",
    "1",
    "٣",
    "A+B",
    "3o!",
    0,
    1,
    2,
    5,
    -1,
    True,
    False,
    [],
    [1],
    ["A"],
    [MARKUP],
    [[1]],
    [1, 2],
]


def shown(name, state, event=None):
    """The frame, if the state is accepted. Either way nothing is raised, and no text has become markup."""
    frame = call("widget.render", {"name": name, "state": state, "event": event})
    assert "<img" not in frame.get("html", "")
    return frame if frame["ok"] else None


@pytest.mark.parametrize("name", WIDGETS)
def test_any_state_from_a_link_is_drawn_or_refused(name):
    assert shown(name, {})
    for field in fields(WIDGETS[name]):
        for value in ODD:
            if shown(name, {field.name: value}):
                assert call("example.data", {"name": name, "state": {field.name: value}})["ok"], (field.name, value)


@pytest.mark.parametrize("name", WIDGETS)
def test_pressing_controls_at_random_never_reaches_a_state_that_a_link_cannot_carry(name):
    chance, frame = random.Random(name), shown(name, {})
    for _ in range(15):
        view = BeautifulSoup(frame["html"], "html.parser")
        events = [json.loads(control["data-event"]) for control in view.select("[data-event]")]
        events += [{"do": "set", fold["data-field"]: True} for fold in view.select("details[data-field]")]
        events += [{"do": "set", "step": chance.randint(0, frame["last"])}] * bool(frame["last"])
        frame = shown(name, frame["state"], chance.choice(events or [{"do": "set"}])) or frame
        assert shown(name, frame["state"])["html"] == frame["html"]
    assert call("example.exports", {"name": name, "state": frame["state"]})["ok"]
