"""Running a pattern, and proving that it settles."""

from typing import Annotated

from pyodide_core import life
from pyodide_core.arabic.life import board as words
from pyodide_core.params import Json, Param

Text = Annotated[str, Param(words.PATTERN, doc="RLE, plaintext, Life 1.05, Life 1.06 or macrocell")]


def run(text: Text, generations: Annotated[int, Param(words.GENERATIONS, high=life.MAX_GENERATION)]) -> Json:
    """The population and the bounding box after so many generations."""
    timeline = life.Timeline(life.read(text), generations)
    return {"population": timeline.population, **timeline.bounds._asdict()}


def settle(text: Text, limit: Annotated[int, Param(words.LIMIT, high=life.MAX_GENERATION)] = 20_000) -> Json:
    """The proof that the pattern settles by generation `limit`. `settled: false` says only that none was found."""
    certificate = life.settle(life.read(text), limit)
    if certificate is None:
        return {"settled": False}
    return {
        "settled": True,
        "generation": certificate.generation,
        "generation_3_apart": certificate.apart,
        "population": sum(len(piece.cells) for piece in certificate.pieces),
        "ships": len(certificate.ships),
        "ash_period": certificate.ash_period,
        "ash_population": sum(len(piece.cells) for piece in certificate.ash),
        "pieces": [{**piece._asdict(), "cells": sorted(piece.cells)} for piece in certificate.pieces],
    }
