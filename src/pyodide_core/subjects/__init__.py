"""The subjects of a site. Each is one `Subject`, the value of `SUBJECT` in its package or module."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any

BUILT_IN = (
    "pyodide_core.subjects.hanoi",
    "pyodide_core.subjects.karnaugh",
    "pyodide_core.subjects.life",
    "pyodide_core.subjects.code",
    "pyodide_core.subjects.teaching",
)

Reference = str
"""`package.module` or `package.module:name`. It is imported on first use, so one article never pays for another."""


@dataclass(frozen=True, kw_only=True)
class Subject:
    """All that the site, the browser and the command know of a subject."""

    name: str
    """Lower-case Latin letters. Links, worksheets' seeds and the codes of its refusals hold it, so it never changes."""
    title: str
    widgets: Mapping[str, Reference] = field(default_factory=dict)
    """Each widget's class, by the name that a block gives."""
    operations: Mapping[str, Reference] = field(default_factory=dict)
    """Each function that `api.call` reaches, by its name there."""
    values: Mapping[str, Reference] = field(default_factory=dict)
    """Names that a page may use in a computed value."""
    kinds: Reference = ""
    """A mapping from names to each `Kind` of question."""
    mixed: tuple[str, ...] = ()
    """The kinds that a mixed worksheet takes in turn. Changing them changes every printed sheet."""
    tasks: Reference = ""
    """A mapping from names to each `Task` that a teacher can set. A sheet calls it `<subject>.<name>`."""
    refusals: Reference = ""
    """The module that words the refusals `<name>.<cause>`."""
    draw: Reference = ""
    """A function from a value to its figure, or to None, for `show` and for notebooks."""

    def __post_init__(self) -> None:
        if self.kinds and not self.mixed:
            raise ValueError(f"the subject {self.name} has kinds of question, so it must list some in mixed")


_declared: dict[str, Subject] = {}


def resolve(reference: Reference) -> Any:
    module, _, name = reference.partition(":")
    return getattr(import_module(module), name) if name else import_module(module)


def use(packages: Iterable[str] = ()) -> None:
    """Makes the subjects those built in, and those of these packages."""
    found: list[Subject] = [import_module(package).SUBJECT for package in (*BUILT_IN, *packages)]
    for names in (
        [subject.name for subject in found],
        [name for subject in found for name in subject.widgets],
        [name for subject in found for name in subject.operations],
        [name for subject in found for name in subject.values],
    ):
        if repeated := sorted({name for name in names if names.count(name) > 1}):
            raise ValueError(f"two subjects declare {repeated[0]}")
    _declared.clear()
    _declared.update({subject.name: subject for subject in found})


def declared() -> Mapping[str, Subject]:
    if not _declared:
        use()
    return _declared


def widgets() -> dict[str, Reference]:
    return {name: part for subject in declared().values() for name, part in subject.widgets.items()}


def operations() -> dict[str, Reference]:
    return {name: part for subject in declared().values() for name, part in subject.operations.items()}


def values() -> dict[str, Reference]:
    return {name: part for subject in declared().values() for name, part in subject.values.items()}


def with_questions() -> dict[str, str]:
    """The title of each subject that worksheets and practice offer."""
    return {name: subject.title for name, subject in declared().items() if subject.kinds}
