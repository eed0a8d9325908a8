cimport cython

from generator cimport native_bits as bits
from generator.kinds.freeform.search cimport native_spots as spots
from generator.kinds.freeform.search.board cimport Board
from generator.kinds.freeform.search.slots cimport Slots
from generator.kinds.freeform.search.stock cimport Stock
from generator.native_bits cimport mask

cdef int BARRED, BLOCK, ESSENTIAL, NO_WORD, TRIES, EVERY_WORD, PATIENCE, ESSENTIAL_ONLY


@cython.final
cdef class Picker:
    cdef Board board
    cdef Stock stock
    cdef Slots slots
    cdef int looks, row_count
    cdef int[::1] rows

    @cython.locals(
        squares=mask, anchors=mask, touches=mask, hits=mask, block=int, turn=int, picked=int, cheapest=int, tries=int,
        price=int, _=int,
    )
    cdef int pick(self, int spot, int length) noexcept

    @cython.locals(count=int, offset=int)
    cdef inline void _find_rows(self, int spot, mask anchors) noexcept

    @cython.locals(hits=mask, row=int)
    cdef inline mask _matches(self, int block) noexcept

    @cython.locals(is_shunned=bint)
    cdef inline bint _suits(self, int word, int spot, mask touches) noexcept
