"""The ways in which a word can lie over two letters of a line, as sets that fit one mask.

A *shape* is a *head*, the number of the word's letters before the first of the two, and a *tail*, the number after the
second. FAR stands for that many letters or more. A set of shapes has bit head * SPAN + tail for each of them:

    bit    63 .. 56     ...    15 .. 8       7 .. 0
        |  head FAR  |  ...  |   head 1   |   head 0   |     and in each byte, tails FAR .. 0
"""

from collections.abc import Iterable

SPAN_BITS = 3
SPAN = 1 << SPAN_BITS
FAR = SPAN - 1
PATTERNS = 1 << FAR  # of marks on the FAR squares before a letter, or on those after it
MOST_MARKS = 2
LONGEST_GAP = 64


def _with_heads(heads: Iterable[int]) -> int:
    return sum((1 << SPAN) - 1 << head * SPAN for head in heads)


def _with_tails(tails: Iterable[int]) -> int:
    return sum(1 << tail for tail in tails) * NO_TAIL


NO_TAIL = sum(1 << head * SPAN for head in range(SPAN))

# At marks * PATTERNS + pattern: the shapes whose head, or whose tail, covers no more marked squares than that.
_LIMITS = [(marks, pattern) for marks in range(MOST_MARKS + 1) for pattern in range(PATTERNS)]
HEADS_WITHIN = [
    _with_heads(head for head in range(SPAN) if (pattern >> FAR - head).bit_count() <= marks)
    for marks, pattern in _LIMITS
]
TAILS_WITHIN = [
    _with_tails(tail for tail in range(SPAN) if (pattern % (1 << tail)).bit_count() <= marks)
    for marks, pattern in _LIMITS
]

# By gap: the shapes about which a set says nothing, once its first letter has moved back or its second on by so much.
UNKNOWN_HEADS = [_with_heads(head for head in range(SPAN) if head + gap > FAR) for gap in range(LONGEST_GAP)]
UNKNOWN_TAILS = [_with_tails(tail for tail in range(SPAN) if tail + gap > FAR) for gap in range(LONGEST_GAP)]
