cimport cython

from generator cimport native_bits as bits
from generator.native_bits cimport mask
from generator.kinds.freeform.search cimport native_spots as spots
from generator.kinds.freeform.search.board cimport Board
from generator.kinds.freeform.search.slots cimport Slots
from generator.kinds.freeform.search.stock cimport Stock

cdef int TOUCH, OPEN_END, NOISE, TRIES, PATIENCE, ESSENTIAL, NO_PRICE, MOST_LISTED, BANDS, BLOCK, CROSSING, FAR, SPAN_BITS


@cython.final
cdef class Finder:
    cdef Board board
    cdef Stock stock
    cdef Slots slots
    cdef int looks, listed, row_count, word, spot, shunned_word, shunned_spot
    cdef int[4096] value, first, length, crossings
    cdef int[64] rows

    @cython.locals(group=int, shapes=mask, crossings=int, shape=int, head=int, tail=int, first=int, last=int)
    cdef void add(self, mask through, int fewest, int most_touches) noexcept

    @cython.locals(anchors=mask, stops=mask, earliest=int, latest=int, begin=int, end=int)
    cdef void _add_far_slots(self, int first, int last, int crossings, bint may_go_back, bint may_go_on) noexcept

    @cython.locals(index=int, length=int, is_touching=bint, open_ends=int, price=int)
    cdef inline void _add_slot(self, int first, int last, int crossings) noexcept

    @cython.locals(kept=int, index=int)
    cdef void drop_spoiled(self) noexcept

    @cython.locals(squares=mask, own=mask, crossed=mask, word_ends=mask, touches=mask, faults=mask)
    cdef inline bint _is_intact(self, int index) noexcept

    cdef inline void _move(self, int index, int to) noexcept

    @cython.locals(best=int, index=int, length=int)
    cdef bint choose(self, int since) noexcept

    @cython.locals(
        squares=mask, anchors=mask, touches=mask, hits=mask, block=int, turn=int, looks=int, cheapest=int, limit=int, price=int,
        _=int,
    )
    cdef inline bint _pick(self, int line, int first, int length) noexcept

    @cython.locals(count=int)
    cdef inline void _find_rows(self, int line, int first, mask anchors) noexcept

    @cython.locals(hits=mask, row=int)
    cdef inline mask _matches(self, int block) noexcept

    cdef inline int _roll(self, mask sides) noexcept

    @cython.locals(is_shunned=bint)
    cdef inline bint _suits(self, int word, int line, int first, mask touches) noexcept
