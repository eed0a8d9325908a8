"""The ways in which a word can lie over two letters of a line, as sets that fit one mask.

A *shape* is a *head*, the number of the word's letters before the first of the two, and a *tail*, the number after the
second. FAR stands for that many letters or more. Over the A and the E, PLANETS has a head of 2 and a tail of 2.
A set of shapes has bit head * SPAN + tail for each of them:

    bit    63 .. 56     ...    15 .. 8       7 .. 0
        |  head FAR  |  ...  |   head 1   |   head 0   |     and in each byte, tails FAR .. 0

A *pair* is the two letters and the gap between them, as a number by which their set of shapes is looked up:

    bit   13 .. 10     9 .. 5          4 .. 0
        |   gap    | first letter | second letter |

Letters count modulo 32 and gaps modulo 16, so a look-up may raise false hopes but never misses a word.
Compiled code has the same numbers and functions from native_shapes.pxd.
"""

SPAN = 8
FAR = SPAN - 1
PATTERNS = 1 << FAR  # of marks on the FAR squares before a letter, or on those after it
LETTERS, GAPS = 32, 16  # that a pair tells apart
PAIRS = GAPS * LETTERS * LETTERS


def shape(head: int, tail: int) -> int:
    return min(head, FAR) * SPAN + min(tail, FAR)


def head_of(shape: int) -> int:
    return shape // SPAN


def tail_of(shape: int) -> int:
    return shape % SPAN


def pair(first: int, second: int, gap: int) -> int:
    return (gap % GAPS * LETTERS + first % LETTERS) * LETTERS + second % LETTERS


def pattern_before(marks: int, square: int) -> int:
    """The marks on the FAR squares before this one, with the nearest as the highest bit."""
    return (marks << FAR >> square) % PATTERNS


def pattern_after(marks: int, square: int) -> int:
    """The marks on the FAR squares after this one, with the nearest as the lowest bit."""
    return (marks >> square + 1) % PATTERNS
