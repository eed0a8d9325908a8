cimport cython

cdef int ROW, FAULT, HOTTEST, COLDEST, LONGEST_BAR, ELBOW, WORD, BLOCK, UNDER_HALF, OPEN, CROSSED, LONG
cdef int FIRST_TOLL, LAST_TOLL, CHECKED_EVERY, LATTICE_TAIL, LARGEST_MINI, UNPRICED


@cython.final
cdef class Annealer:
    cdef int[::1] costs, across_costs, down_costs, seen, todo, run, squares_in, line_costs, line_faults, crossing_costs
    cdef int[::1] white, free, saved
    cdef int size, fewest_words, words, most_blocks, fewest_long, last, faults, new_faults, lines_cost, lines_faults
    cdef int excess, whites, visited, most_hanging
    cdef bint lattice, has_saved
    cdef object price_down
    cdef long long random

    @cython.locals(across=int, down=int, product=int)
    cdef void _price_crossings(self) noexcept
    @cython.locals(line=int, cost=int, choices=int, move=int, square=int, new_cost=int, heat=int, excess=int, toll=int)
    cpdef bint anneal(self, white, free, int moves, long long seed, bint excuses)
    @cython.locals(faults=int, line=int, across=int, down=int, place=int, square=int, is_clump=bint)
    cdef int _given_faults(self) noexcept
    @cython.locals(index=int)
    cdef void _keep_together(self) noexcept
    cdef inline int _chance(self, int below) noexcept
    @cython.locals(before=int, after=int, by_blocking=int)
    cdef inline int _added_stubs(self, int square, int step) noexcept
    cdef inline int _is_stub(self, int length) noexcept
    cdef inline void _turn(self, int square) noexcept
    cdef inline void _flip(self, int square) noexcept
    @cython.locals(row=int, column=int)
    cdef inline void _count_clumps_around(self, int square, int sign) noexcept
    @cython.locals(whites=int)
    cdef inline void _count_clump(self, int square, int sign) noexcept
    @cython.locals(row=int, column=int, reach=int, line=int)
    cdef void _read_around(self, int square) noexcept
    @cython.locals(cost=int, words=int, long_words=int, length=int, count=int, blocks=int)
    cdef int _cost(self) noexcept
    @cython.locals(first=int, step=int, cost=int, run=int, bar=int, index=int, square=int)
    cdef void _read_line(self, int line, int down) noexcept
    @cython.locals(before=int, other=int)
    cdef inline void _set_run(self, int square, int down, int length) noexcept
    @cython.locals(step=int, side=int, cost=int, index=int)
    cdef inline int _run_cost(self, int first, int length, int down) noexcept
    @cython.locals(crossed=int, after_crossed=bint, index=int, square=int, is_crossed=bint)
    cdef inline int _lattice_cost(self, int first, int length, int step, int side) noexcept
    @cython.locals(start=int, square=int, may_hang=int)
    cdef bint _holds_together(self) noexcept
    @cython.locals(number=int, lowest=int, cut_off=int, largest=int, turn=int, other=int, before=int, touched=int)
    cdef int _visit(self, int square) noexcept
    @cython.locals(whites=int, smallest=int, square=int)
    cpdef bint is_pinched(self)
    @cython.locals(largest=int, square=int, start=int, found=int, done=int, turn=int)
    cdef int _largest_piece(self, int without, int also_without) noexcept
