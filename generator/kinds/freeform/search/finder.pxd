cimport cython

from generator cimport native_bits as bits
from generator.kinds.freeform.search cimport native_shapes as shapes
from generator.kinds.freeform.search cimport native_spots as spots
from generator.kinds.freeform.search.board cimport Board
from generator.kinds.freeform.search.picker cimport Picker
from generator.kinds.freeform.search.slots cimport Slots
from generator.kinds.freeform.search.stock cimport Stock
from generator.native_bits cimport mask

cdef int BANDS, NO_WORD, ANCHOR, TOUCH, OPEN_END, VACATED, NOISE, MOST_LISTED


@cython.final
cdef class Finder:
    cdef Board board
    cdef Stock stock
    cdef Slots slots
    cdef Picker picker
    cdef int listed, word, spot
    cdef int[::1] value, first, length, crossings

    @cython.locals(group=int, fitting=mask, crossings=int, shape=int, head=int, tail=int, first=int, last=int)
    cdef void add(self, mask through, int fewest, int most_touches) noexcept

    @cython.locals(anchors=mask, stops=mask, earliest=int, latest=int, begin=int, end=int)
    cdef void _add_far_slots(self, int first, int last, int crossings, bint may_go_back, bint may_go_on) noexcept

    @cython.locals(
        index=int, spot=int, length=int, squares=mask, is_touching=bint, is_vacated=bint, open_ends=int, gain=int,
        loss=int,
    )
    cdef inline void _add_slot(self, int first, int last, int crossings) noexcept

    @cython.locals(kept=int, index=int)
    cdef void drop_spoiled(self) noexcept

    @cython.locals(
        squares=mask, own=mask, crossed=mask, word_ends=mask, blocked=mask, run_on=mask, later_touches=mask,
        third_touch=mask,
    )
    cdef inline bint _is_intact(self, int index) noexcept

    cdef inline void _move(self, int index, int to) noexcept

    @cython.locals(best=int)
    cdef bint choose(self, int since) noexcept

    @cython.locals(best=int, index=int)
    cdef inline int _best(self, int since) noexcept
