cimport cython

from generator cimport native_bits as bits
from generator.kinds.freeform.search cimport native_spots as spots
from generator.kinds.freeform.search.board cimport Board
from generator.kinds.freeform.search.builder cimport Builder
from generator.native_bits cimport mask

cdef int NO_WORD, CANDIDATES, MOST_OTHERS, REACH, PROBES, FRAGMENT


@cython.final
cdef class Ruin:
    cdef Board board
    cdef Builder builder

    @cython.locals(middle=int, others=int, _=int)
    cdef void strike(self) noexcept

    @cython.locals(entry=int, spot=int, squares=mask, crossers=mask)
    cdef void _lift_hanging(self) noexcept

    @cython.locals(keeps_reached=bint, index=int)
    cdef void _lift_adrift(self) noexcept
