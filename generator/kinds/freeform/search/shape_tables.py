"""Sets of shapes that are worked out once; shapes.py explains them."""

from array import array
from collections.abc import Iterable

from generator.kinds.freeform.search.shapes import FAR, PATTERNS, SPAN, shape
from generator.kinds.freeform.search.spots import PLACES
from generator.kinds.freeform.search.terms import TOUCHES

_ONE_HEAD = [sum(1 << shape(head, tail) for tail in range(SPAN)) for head in range(SPAN)]
_ONE_TAIL = [sum(1 << shape(head, tail) for head in range(SPAN)) for tail in range(SPAN)]


def _with_heads(heads: Iterable[int]) -> int:
    return sum(_ONE_HEAD[head] for head in heads)


def _with_tails(tails: Iterable[int]) -> int:
    return sum(_ONE_TAIL[tail] for tail in tails)


def _heads_within(marks: int, pattern: int) -> int:
    return _with_heads(head for head in range(SPAN) if (pattern >> FAR - head).bit_count() <= marks)


def _tails_within(marks: int, pattern: int) -> int:
    return _with_tails(tail for tail in range(SPAN) if (pattern % (1 << tail)).bit_count() <= marks)


# At marks * PATTERNS + pattern: the shapes whose head, or whose tail, covers no more of the marked squares than that.
_LIMITS = [(marks, pattern) for marks in range(TOUCHES + 1) for pattern in range(PATTERNS)]
HEADS_WITHIN = array("Q", (_heads_within(*limit) for limit in _LIMITS))
TAILS_WITHIN = array("Q", (_tails_within(*limit) for limit in _LIMITS))

# By gap: the shapes about which a set says nothing, once its first letter has moved back or its second on by so much.
UNKNOWN_HEADS = array("Q", (_with_heads(range(max(0, SPAN - gap), SPAN)) for gap in range(PLACES)))
UNKNOWN_TAILS = array("Q", (_with_tails(range(max(0, SPAN - gap), SPAN)) for gap in range(PLACES)))
