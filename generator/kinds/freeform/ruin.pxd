cimport cython

from generator.kinds.freeform.board cimport Board, mask
from generator.kinds.freeform.builder cimport Builder
from generator.kinds.freeform.finder cimport Finder

cdef int SMALL_RUINS, REACH, FRAGMENT, SHRINK, GROW, FREE


@cython.final
cdef class Ruin:
    cdef Board board
    cdef Finder finder
    cdef Builder builder

    @cython.locals(middle=int, others=int, line=int, square=int, _=int)
    cdef void strike(self) noexcept

    @cython.locals(weakest=int, least=int, strength=int, _=int)
    cdef int _weak_word(self) noexcept

    cdef inline void _lift_at(self, int line, int square) noexcept

    @cython.locals(keeps_reached=bint, is_fragment=bint, index=int)
    cdef void _lift_adrift(self) noexcept

    @cython.locals(is_free=bint, half=int, line=int, index=int)
    cdef void move_window(self, bint lacks_words) noexcept

    cdef inline mask _nudged(self, mask squares) noexcept
