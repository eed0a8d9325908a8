cimport cython

from generator cimport native_bits as bits
from generator.kinds.freeform.search cimport native_shapes as shapes
from generator.kinds.freeform.search cimport native_spots as spots
from generator.kinds.freeform.search.board cimport Board
from generator.kinds.freeform.search.stock cimport Stock
from generator.native_bits cimport mask

cdef int TOUCHES


@cython.final
cdef class Slots:
    cdef Board board
    cdef Stock stock
    cdef const mask[::1] heads_within, tails_within, unknown_heads, unknown_tails
    cdef int line, groups
    cdef mask anchors, empty, touches
    cdef int[::1] start, end, crossings
    cdef mask[::1] group_shapes

    @cython.locals(own=mask, crossed=mask, word_ends=mask, taken=mask, room=mask)
    cdef inline mask view(self, int line) noexcept

    @cython.locals(new=mask)
    cdef bint could_pay(self, int line, int square, int letter) noexcept

    @cython.locals(anchors=mask, room=mask, firsts=mask, first=mask, run=mask, lasts=mask)
    cdef inline void find(self, mask through, int fewest, int most_touches) noexcept

    @cython.locals(
        anchors=mask, no_head=mask, no_tail=mask, heads=mask, agreeing=mask, previous=int, crossings=int, end=int,
        fitting=mask,
    )
    cdef inline void _find_from(self, int start, mask lasts, mask through, int most_touches) noexcept

    @cython.locals(first=int, second=int)
    cdef inline mask _pair(self, int square, int later) noexcept

    cdef inline mask _inner_pair(self, int start, int square, int later) noexcept

    @cython.locals(left=int, before=int, after=int, allowed=mask, in_head=int, heads=mask)
    cdef inline mask _touching_at_most(self, int start, int end, int most_touches) noexcept

    @cython.locals(group=int)
    cdef inline void _add(self, int start, int end, int crossings, mask fitting) noexcept
