"""Long computations that can be paused, resumed and given up.

A task is a generator that reports the work it has just done and finally returns its result. Work is counted, not
timed, so no clock is needed; a unit is roughly a microsecond of CPython on a desktop.
"""

from collections.abc import Generator
from typing import Generic, TypeVar

from pyodide_core.errors import Refusal

T = TypeVar("T")
Task = Generator[int, None, T]

SLICE = 1000
"""Work that fits between two frames, also in a browser."""

BUDGET = 10_000_000
"""Work after which a single call refuses to go on."""


class Job(Generic[T]):
    """A task in progress. `result` exists once `run` has returned true."""

    result: T

    def __init__(self, task: Task[T]) -> None:
        self._task = task
        self.done = False

    def run(self, work: int = SLICE) -> bool:
        """Whether the task is done after about this much more work."""
        try:
            while work > 0 and not self.done:
                work -= next(self._task)
        except StopIteration as stop:
            self.result, self.done = stop.value, True
        return self.done


def finish(task: Task[T], budget: int = BUDGET) -> T:
    """The task's result, or a refusal when it costs more than the budget."""
    job = Job(task)
    if not job.run(budget):
        raise Refusal("life.too-costly")
    return job.result
