"""Life's engines against a set-and-Counter stepper and Golly's `bgolly`, in processor time."""

import os
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path

from pyodide_core import life
from pyodide_core.life import quadtree

ACORN, GUN = life.LIBRARY["acorn"].cells, life.LIBRARY["gosper-gun"].cells

Peer = tuple[str, Callable[[life.World, int], int], int]
"""A name, the population after so many generations, and how many runs to average."""


@cache
def _soup(side: int) -> life.World:
    return life.soup(side, side, seed=1)


def _jump(world: life.World, generations: int) -> life.Timeline:
    """A jump that owes nothing to earlier ones."""
    quadtree.forget()
    return life.Timeline(world, generations)


def _view_gun(generations: int) -> life.Bitmap:
    timeline = _jump(GUN, generations)
    box = timeline.bounds
    return timeline.bitmap(box, zoom=(box.width // 512).bit_length())


def _play(side: int, frames: int) -> None:
    """What a board asks for in each frame, with a slice of the proof."""
    timeline, box = _jump(_soup(side), 0), life.Box(-32, -32, side + 64, side + 64)
    for generation in range(1, frames + 1):
        timeline.go(generation)
        timeline.bitmap(box)
        timeline.outside(box)
        timeline.prove()


def _settle(key: str) -> life.Certificate | None:
    quadtree.forget()
    return life.settle(life.LIBRARY[key].cells, 20_000)


WORKLOADS: dict[str, Callable[[], object]] = {
    "Life: Gosper gun at 10⁹, viewed whole": partial(_view_gun, 10**9),
    "Life: Gosper gun at 10¹⁸, viewed whole": partial(_view_gun, 10**18),
    "Life: 256×256 soup, 60 frames of play": partial(_play, 256, 60),
    "Life: 800×800 soup, 60 frames of play": partial(_play, 800, 60),
    "Life: 256×256 soup to 1,000": lambda: _jump(_soup(256), 1000),
    "Life: 800×800 soup to 1,000": lambda: _jump(_soup(800), 1000),
    "Life: R-pentomino proved settled": partial(_settle, "r-pentomino"),
    "Life: rabbits proved settled": partial(_settle, "rabbits"),
}


def _set_stepper(world: life.World, generations: int) -> int:
    """The population by the usual few lines, without the calls that would slow `life.step` down."""
    around = life.neighbours((0, 0))
    cells = set(world)
    for _ in range(generations):
        counts = Counter([(x + dx, y + dy) for x, y in cells for dx, dy in around])
        cells = {cell for cell, n in counts.items() if n == 3 or (n == 2 and cell in cells)}
    return len(cells)


def _bgolly(world: life.World, generations: int, algorithm: str) -> int:
    """The population by bgolly, asked for in one step."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "pattern.rle")
        path.write_text(life.write_rle(world))
        command = ["bgolly", "-a", algorithm, "-m", str(generations), "-i", str(generations), str(path)]
        output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return int(output.split()[-1].replace(",", ""))


def _clock() -> float:
    """Processor time of this process and of the programs it has run."""
    return time.process_time() + os.times().children_user + os.times().children_system


def _timed(job: Callable[[], int], repeats: int) -> tuple[int, float]:
    """The job's answer and its mean time: the system counts a program's time only in hundredths of a second."""
    start = _clock()
    answers = [job() for _ in range(repeats)]
    return answers[0], (_clock() - start) / repeats


def _population(world: life.World, generations: int) -> int:
    return _jump(world, generations).population


def run() -> Iterator[tuple[str, str, str, str]]:
    """Rows of case, our time, the peer's time and the ratio. The peer must agree on the population."""
    stepper = "set and Counter", _set_stepper, 1
    quicklife = "bgolly QuickLife", partial(_bgolly, algorithm="QuickLife"), 10
    hashlife = "bgolly HashLife", partial(_bgolly, algorithm="HashLife"), 5
    # bgolly's HashLife steps by the largest power of two that divides the jump, so only powers of two are fair to it.
    cases: list[tuple[str, life.World, int, list[Peer]]] = [
        ("acorn", ACORN, 5206, [stepper, quicklife]),
        ("acorn", ACORN, 2**30, [hashlife]),
        ("256×256 soup", _soup(256), 1000, [stepper, quicklife]),
        ("256×256 soup", _soup(256), 2**10, [hashlife]),
        ("256×256 soup", _soup(256), 2**30, [hashlife]),
        ("Gosper gun", GUN, 2**30, [hashlife]),
    ]
    for name, world, generations, peers in cases:
        population, ours = _timed(partial(_population, world, generations), 3)
        for peer, function, repeats in peers:
            expected, theirs = _timed(partial(function, world, generations), repeats)
            if population != expected:
                raise AssertionError(f"{name} at {generations}: {population} cells, but {peer} has {expected}")
            ratio = f"{theirs / ours:.1f}× faster" if ours < theirs else f"{ours / theirs:.1f}× slower"
            yield f"Life: {name} to {generations:,}", f"{ours:.3f} s", f"{peer} {theirs:.3f} s", ratio
