cimport cython

ctypedef unsigned long long mask

cdef mask ALL_BITS, MULTIPLIER


@cython.final
cdef class Board:
    cdef int side, size, crossings, hanging, reached
    cdef int visit
    cdef mask inside
    cdef const int[::1] spellings, starts
    cdef int[::1] spot, rank, seen
    cdef mask[64] bit
    cdef int[67] bit_place
    cdef mask[128] own, crossed, digest
    cdef mask[2] changed, window
    cdef int[8192] letter, word_at
    cdef int[2048] words, queue

    cdef inline int lowest(self, mask mask) noexcept
    cdef inline int length(self, int word) noexcept

    @cython.locals(line=int, first=int, crossing=int, index=int, letter=int)
    cdef void lay(self, int word, int spot) noexcept

    cdef void lift(self, int word) noexcept

    @cython.locals(line=int, first=int, length=int, other=int, crossings=int, offset=int, square=int, squares=mask, own_bit=mask)
    cdef inline int _flip(self, int word, int spot) noexcept

    @cython.locals(stamp=mask)
    cdef inline mask stamp(self, int letter, int square) noexcept
    @cython.locals(squares=mask, line=int)
    cdef mask extent(self, int half) noexcept

    cdef inline mask squares(self, int word) noexcept
    cdef inline mask crossers(self, int word) noexcept

    @cython.locals(count=int)
    cdef inline int count(self, mask squares) noexcept

    cdef inline int crosser(self, int line, int square) noexcept
    cdef inline mask debts(self, int line) noexcept

    @cython.locals(reached=int, done=int, squares=mask)
    cdef bint is_connected(self) noexcept

    @cython.locals(count=int, top=int, row=int, shift=int, taken=mask, empty=mask, fits=mask)
    cdef int holes(self, int width) noexcept
