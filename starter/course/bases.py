"""Writing a number in a base."""


def divisions(number: int, base: int) -> list[tuple[int, int, int]]:
    """Each dividend, with its quotient and its remainder."""
    rows: list[tuple[int, int, int]] = []
    while number or not rows:
        quotient, remainder = divmod(number, base)
        rows.append((number, quotient, remainder))
        number = quotient
    return rows


def written(number: int, base: int) -> str:
    """The remainders, from the last to the first."""
    return "".join(f"{remainder:X}" for _, _, remainder in reversed(divisions(number, base)))
