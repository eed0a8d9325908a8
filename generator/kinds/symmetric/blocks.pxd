cimport cython

cdef int FAULT, HOTTEST, COLDEST, LONGEST_BAR, CORNER, WORD, BLOCK, UNDER_HALF, OPEN, CROSSED


@cython.final
cdef class Annealer:
    cdef int[::1] costs, across, seen, todo, tally, white, free
    cdef int size, words, most_blocks, last, faults, found, blocks
    cdef bint lattice
    cdef long long random

    @cython.locals(cost=int, choices=int, move=int, square=int, new_cost=int, heat=int)
    cpdef bint anneal(self, white, free, int moves, long long seed)
    cdef inline int _chance(self, int below) noexcept
    cdef inline void _turn(self, int square) noexcept
    @cython.locals(length=int, cost=int, line=int, square=int, whites=int)
    cdef int _cost(self) noexcept
    @cython.locals(cost=int, run=int, bar=int, index=int, square=int)
    cdef inline int _line_cost(self, int first, int step, int side) noexcept
    @cython.locals(cost=int, index=int, square=int)
    cdef inline int _run_cost(self, int first, int length, int step, int side) noexcept
    @cython.locals(crossed=int, after_crossed=bint, index=int, square=int, is_crossed=bint)
    cdef inline int _crossing_cost(self, int first, int length, int step, int side) noexcept
    @cython.locals(whites=int, square=int)
    cdef bint _holds_together(self) noexcept
    @cython.locals(found=int, square=int, done=int, turn=int)
    cdef int _reach(self, int without) noexcept
