cimport cython

from generator cimport native_bits as bits
from generator.autofill.crossings cimport Crossings
from generator.native_bits cimport mask

cdef int STRIDE, COUNT, SPREAD, ROWS, COPIES, OVERHEAD
cdef double UNWEIGHED, FIRST_DRIFT, DOUBT, RULED_OUT, SETTLED, ECHO, TINY


cdef class Odds(Crossings):
    cdef double[::1] odds, heard, sums, drift
    cdef int[::1] tables, odds_top, open_squares
    cdef int depth

    @cython.locals(size=int, slot=int, at=int)
    cdef void _begin_odds(self)
    @cython.locals(slot=int)
    cdef void _descend(self) noexcept
    cdef void _ascend(self) noexcept
    @cython.locals(slot=int)
    cdef void _forget_drift(self) noexcept
    cdef int _table(self, int slot) noexcept
    cdef int _table_size(self, int slot) noexcept
    cdef int _odds_row(self, int slot, int square) noexcept
    cdef double _spread(self, int slot) noexcept
    @cython.locals(best=int, best_need=double, slot=int, lost=double, need=double)
    cdef bint _reweigh(self, int most_words) noexcept
    @cython.locals(table=int, top=int, size=int, index=int)
    cdef bint _own_table(self, int slot) noexcept
    @cython.locals(listed=int, total=double, total_of_squares=double, pair=int, members=mask, spelled=int)
    @cython.locals(weight=double, index=int)
    cdef void _weigh(self, int slot) noexcept
    @cython.locals(listed=int, square=int, other=int, place=int, letters=mask, theirs=mask, row=int, letter=int)
    @cython.locals(heard=double)
    cdef int _listen(self, int slot) noexcept
    @cython.locals(square=int, row=int, letters=mask, old_total=double, greatest=double, change=double, rest=mask)
    @cython.locals(letter=int, weight=double, heard=double)
    cdef void _tell(self, int slot, int index, double total) noexcept
