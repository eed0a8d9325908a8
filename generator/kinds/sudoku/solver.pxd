cimport cython

cdef int BOX, SINGLE, POINTING, PAIR, TRIPLE, STUCK


@cython.final
cdef class Solver:
    cdef int size, everything, left, latest, turning_point
    cdef int[512] bit_counts
    cdef int[243] members, units
    cdef int[81] grid, placed, options
    cdef int[27] used
    cdef int[9] sets

    @cython.locals(givens=int, square=int, opposite=int, taken=int, first=int, second=int)
    cpdef int dig(self, order, int hardest, int fewest_givens)

    @cython.locals(free=int, turn=int, digit=int)
    cdef bint _fill_from(self, int square, const unsigned char *chance) noexcept

    @cython.locals(taken=int, way=int)
    cdef inline int _free(self, int square) noexcept

    @cython.locals(way=int)
    cdef inline void _toggle(self, int square, int digit) noexcept

    @cython.locals(unit=int, square=int)
    cdef void _start(self) noexcept

    @cython.locals(easiest=int, needed=int, technique=int)
    cdef int _solve(self, int hardest, bint grading) noexcept

    @cython.locals(unit=int)
    cdef bint _apply(self, int technique) noexcept

    @cython.locals(way=int, first=int, slot=int)
    cdef inline void _place(self, int square, int digit) noexcept

    @cython.locals(before=int, unit=int, once=int, twice=int, slot=int, digit=int)
    cdef bint _only_places(self, int first_unit) noexcept

    @cython.locals(before=int, unit=int, slot=int)
    cdef bint _last_squares(self) noexcept

    @cython.locals(before=int, square=int)
    cdef bint _only_digits(self) noexcept

    @cython.locals(line=int, box=int, slot=int)
    cdef bint _pointing(self) noexcept

    @cython.locals(shared=int, elsewhere=int, way=int, slot=int, square=int, confined=int, changed=bint)
    cdef bint _confine(self, int unit, int other) noexcept

    @cython.locals(first=int, place=int, digit=int)
    cdef bint _sets_in(self, int unit, int count) noexcept

    @cython.locals(changed=bint, index=int, wider=int, fits=bint)
    cdef bint _narrow_sets(self, int count, int start, int chosen, int members) noexcept
