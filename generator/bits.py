"""Sets of squares or of words, as 64-bit masks. Compiled code has the same functions from native_bits.pxd."""

ALL = (1 << 64) - 1
MULTIPLIER = 6364136223846793005  # Knuth's, for a 64-bit congruential generator


def bit(place: int) -> int:
    return 1 << place


def run(first: int, length: int) -> int:
    """`length` bits in a row, from `first` up."""
    return ((1 << length) - 1) << first


def lowest(mask: int) -> int:
    """The place of the lowest set bit, which there must be."""
    return (mask & -mask).bit_length() - 1


def highest(mask: int) -> int:
    return mask.bit_length() - 1


def count(mask: int) -> int:
    return mask.bit_count()


def rotated(mask: int, places: int) -> int:
    return (mask >> places | mask << (64 - places)) & ALL


def scrambled(number: int) -> int:
    """The next state of a random generator, and a step of a hash. The high bits are the well mixed ones."""
    return (number * MULTIPLIER + 1) & ALL
