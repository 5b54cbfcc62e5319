"""Worlds and slow, obvious methods for the tests of Life."""

import json
import random
from pathlib import Path

from pyodide_core.life import LIBRARY, Rule, step

GLIDER, BLOCK, GUN = (LIBRARY[key].cells for key in ("glider", "block", "gosper-gun"))


def cases(name):
    """Reference cases. Populations and boxes in patterns.json and rules.json were computed with bgolly 3.3."""
    return json.loads(Path(__file__).with_name(name).read_text(encoding="utf-8"))


def stepped(world, generations):
    for _ in range(generations):
        world = step(world)
    return world


def scatter(seed, side=12, reach=40):
    """A few random blots, which straddle the edges of tiles and the axes."""
    rng = random.Random(seed)
    corners = [(rng.randint(-reach, reach), rng.randint(-reach, reach)) for _ in range(3)]
    return frozenset((x + i, y + j) for x, y in corners for i in range(side) for j in range(side) if rng.random() < 0.4)


def any_rule(seed):
    rng = random.Random(seed)
    return Rule(*(frozenset(n for n in range(least, 9) if rng.random() < 0.4) for least in (1, 0)))


def pixels(bitmap):
    """The set pixels, in units of 2^zoom cells from the origin."""
    left, top = bitmap.left >> bitmap.zoom, bitmap.top >> bitmap.zoom
    places = (8 * i + bit for i, byte in enumerate(bitmap.bits) if byte for bit in range(8) if byte >> bit & 1)
    return {(left + place % bitmap.width, top + place // bitmap.width) for place in places}
