cimport cython

from generator cimport native_bits as bits
from generator.kinds.freeform.search cimport native_spots as spots
from generator.kinds.freeform.search.board cimport Board
from generator.native_bits cimport mask

cdef int LONE_END


@cython.final
cdef class Outline:
    cdef Board board
    cdef mask[::1] enclosed

    @cython.locals(count=int, index=int)
    cdef int spurs(self) noexcept

    @cython.locals(count=int, top=int, row=int, shift=int, taken=mask, empty=mask, fits=mask)
    cdef int holes(self, int width, mask columns, mask rows) noexcept

    @cython.locals(top=int, bottom=int, row=int, is_draining=bint, count=int, tall=mask)
    cdef int lakes(self, mask columns, mask rows) noexcept

    @cython.locals(was=mask, above=mask, below=mask, letters=mask, kept=mask, last=mask)
    cdef inline bint _drain(self, int row) noexcept

    cdef inline mask _letters(self, int row) noexcept
