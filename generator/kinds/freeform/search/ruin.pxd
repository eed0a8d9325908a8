cimport cython

from generator.kinds.freeform.search.board cimport Board
from generator.kinds.freeform.search.builder cimport Builder
from generator.kinds.freeform.search.finder cimport Finder

cdef int SMALL_RUINS, SMALL_OTHERS, LARGE_OTHERS, CANDIDATES, REACH, PROBES, FRAGMENT


@cython.final
cdef class Ruin:
    cdef Board board
    cdef Finder finder
    cdef Builder builder

    @cython.locals(middle=int, others=int, _=int)
    cdef void strike(self) noexcept

    @cython.locals(keeps_reached=bint, is_fragment=bint, index=int)
    cdef void _lift_adrift(self) noexcept
