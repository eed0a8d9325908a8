cimport cython

from generator cimport native_bits as bits
from generator.native_bits cimport mask
from generator.kinds.freeform.search.board cimport Board
from generator.kinds.freeform.search.slots cimport Slots
from generator.kinds.freeform.search.stock cimport Stock

cdef int TOUCH, NOISE, TRIES, ESSENTIAL, NO_PRICE, MOST_LISTED, BANDS, CROSSING


@cython.final
cdef class Finder:
    cdef Board board
    cdef Stock stock
    cdef Slots slots
    cdef int looks, listed, word, spot, shunned_word, shunned_spot
    cdef int[4096] value, span
    cdef int[64] rows

    @cython.locals(start=int, index=int, slot=int, listed=int, state=mask, anchors=int, is_touching=int, length=int, noise=int)
    cdef void add(self, mask through, int fewest, int most_touches) noexcept

    @cython.locals(kept=int, index=int, span=int)
    cdef void drop_changed(self) noexcept

    @cython.locals(best=int, index=int, span=int)
    cdef bint choose(self, int since) noexcept

    @cython.locals(
        squares=mask, anchors=mask, touches=mask, hits=mask, block=int, turn=int, looks=int, cheapest=int, price=int,
        row=int, _=int,
    )
    cdef inline bint _pick(self, int line, int first, int length) noexcept

    @cython.locals(count=int)
    cdef inline int _find_rows(self, int line, int first, mask anchors) noexcept

    cdef inline bint _suits(self, int word, int line, int first, mask touches) noexcept
