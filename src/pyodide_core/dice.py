"""Seeded chance that gives the same throws on every Python, for ever: a printed seed must keep its meaning."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

_WORD = 2**64 - 1


class Dice:
    """SplitMix64, started from any mix of integers and strings."""

    def __init__(self, *seed_parts: int | str) -> None:
        self._state = 0
        for part in seed_parts:
            # The kind and the length keep 1 from "1", and ("ab", "c") from ("a", "bc").
            data = part.encode(errors="surrogatepass") if isinstance(part, str) else f"{part:x}".encode()
            for value in (isinstance(part, str), len(data), *data):
                self._state = self._word() ^ value

    def _word(self) -> int:
        z = self._state = (self._state + 0x9E3779B97F4A7C15) & _WORD
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & _WORD
        z = (z ^ z >> 27) * 0x94D049BB133111EB & _WORD
        return z ^ z >> 31

    def below(self, n: int) -> int:
        """One of 0 … n − 1, all equally likely."""
        if n < 1:
            raise ValueError("there is nothing to choose from")
        bits = (n - 1).bit_length()
        while True:
            throw = 0
            for _ in range(0, bits, 64):
                throw = throw << 64 | self._word()
            if (throw := throw >> -bits % 64) < n:
                return throw

    def between(self, low: int, high: int) -> int:
        """One of low … high, both included."""
        return low + self.below(high - low + 1)

    def choice(self, items: Sequence[T]) -> T:
        """One of the items."""
        return items[self.below(len(items))]

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        """`count` of the items, none taken twice, in random order."""
        pool = list(items)
        if not 0 <= count <= len(pool):
            raise ValueError(f"cannot take {count} of {len(pool)} items")
        for i in range(count):
            j = self.between(i, len(pool) - 1)
            pool[i], pool[j] = pool[j], pool[i]
        return pool[:count]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """All the items, in random order."""
        pool = list(items)
        return self.sample(pool, len(pool))
