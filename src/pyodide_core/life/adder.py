"""The rule applied to every bit of an integer at once."""


def evolve(bits: int, width: int, generations: int) -> int:
    """A later generation of the picture whose cell (x, y) is bit y × width + x.

    Rows run into each other, so each generation spoils one more cell along every edge.
    """
    # Where two terms exclude each other, ^ stands for |, which CPython computes more slowly.
    for _ in range(generations):
        # Two-bit sums: of the cells on either side, then of each row of three.
        west, east = bits << 1, bits >> 1
        side_ones, side_twos = west ^ east, west & east
        row_ones, row_twos = side_ones ^ bits, side_ones & bits ^ side_twos
        # The eight neighbours are the row above, the row below and the two sides.
        above, below = row_ones << width, row_ones >> width
        odd = above ^ below
        carry = above & below ^ odd & side_ones
        above, below = row_twos << width, row_twos >> width
        two_or_three = (above ^ below ^ carry ^ side_twos) & ((above | below) ^ (carry | side_twos))
        bits = two_or_three & (odd ^ side_ones | bits)
    return bits
