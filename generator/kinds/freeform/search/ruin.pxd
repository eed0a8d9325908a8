cimport cython

from generator cimport native_bits as bits
from generator.kinds.freeform.search cimport native_spots as spots
from generator.kinds.freeform.search.board cimport Board
from generator.kinds.freeform.search.builder cimport Builder
from generator.native_bits cimport mask

cdef int NO_WORD, CANDIDATES, MOST_OTHERS, REACH, PROBES


@cython.final
cdef class Ruin:
    cdef Board board
    cdef Builder builder

    @cython.locals(line=int, middle=int, others=int, _=int)
    cdef void strike(self) noexcept

    cdef inline void _lift(self, int word) noexcept

    @cython.locals(entry=int, spot=int, squares=mask, crossers=mask)
    cdef void _lift_hanging(self) noexcept
