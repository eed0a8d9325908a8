cimport cython

from generator cimport native_bits as bits
from generator.kinds.freeform.search cimport native_spots as spots
from generator.kinds.freeform.search.board cimport Board
from generator.kinds.freeform.search.stock cimport Stock
from generator.native_bits cimport mask

cdef int FAR, PATTERNS, SPAN, MOST_GROUPS


@cython.final
cdef class Slots:
    cdef Board board
    cdef Stock stock
    cdef mask[384] heads_within, tails_within
    cdef mask[64] unknown_heads, unknown_tails
    cdef int line, groups
    cdef mask anchors, empty, touches
    cdef int[1024] start, end, crossings
    cdef mask[1024] shapes

    @cython.locals(own=mask, crossed=mask, taken=mask, room=mask)
    cdef inline mask view(self, int line) noexcept

    @cython.locals(new=mask)
    cdef bint could_pay(self, int line, int square, int letter) noexcept

    cdef void find(self, mask through, int fewest, int most_touches) noexcept

    @cython.locals(
        anchors=mask, room=mask, no_head=mask, no_tail=mask, firsts=mask, first=mask, run=mask, lasts=mask, last=mask,
        start=int, previous=int, end=int, crossings=int, heads=mask, agreeing=mask, shapes=mask,
    )
    cdef inline void _find(self, mask through, int fewest, int most_touches, int most_groups) noexcept

    @cython.locals(first=int, second=int)
    cdef inline mask _pair(self, int square, int later) noexcept

    cdef inline mask _inner_pair(self, int start, int square, int later) noexcept

    @cython.locals(left=int, before=int, after=int, shapes=mask, in_head=int, heads=mask)
    cdef inline mask _touching_at_most(self, int start, int end, int most_touches) noexcept

    cdef inline void _add(self, int start, int end, int crossings, mask shapes) noexcept
