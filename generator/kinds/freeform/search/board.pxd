cimport cython

from generator cimport native_bits as bits
from generator.kinds.freeform.search cimport native_spots as spots
from generator.native_bits cimport mask

cdef int NO_WORD, MOST_HALVINGS


@cython.final
cdef class Board:
    cdef const int[::1] spellings, starts
    cdef mask state
    cdef int[2] sides
    cdef mask[2] inside, changed
    cdef mask[::1] own, crossed, vacated
    cdef unsigned short[::1] letter, word_at
    cdef int[::1] spot, position, seen, words, piece
    cdef int size, crossings, shunned_word, shunned_spot, visit, hanging

    cdef inline int roll(self, mask sides) noexcept
    cdef int allowance(self, int heat) noexcept

    @cython.locals(index=int)
    cdef object draft(self, int rank, int bonus, tuple urges)

    cdef inline int length(self, int word) noexcept

    @cython.locals(line=int, first=int, start=int, index=int, letter=int)
    cdef void lay(self, int word, int spot) noexcept

    cdef void lift(self, int word) noexcept

    @cython.locals(line=int, first=int, length=int, way=int, across=int, squares=mask, place=mask)
    cdef inline int _flip(self, int word, int spot) noexcept

    cdef inline mask squares(self, int word) noexcept
    cdef inline mask crossers(self, int word) noexcept
    cdef inline int crosser(self, int line, int square) noexcept
    cdef inline mask touches(self, int line) noexcept
    cdef inline mask debts(self, int line) noexcept
    cdef void shun(self, int word) noexcept

    @cython.locals(weakest=int, fewest=int, its_length=int, _=int)
    cdef int weak_word(self, int among) noexcept

    @cython.locals(place=int, square=int, line=int)
    cdef int word_near(self, int spot, int reach) noexcept

    cdef bint is_connected(self) noexcept

    @cython.locals(reached=int, done=int, hanging=int, line=int, squares=mask)
    cdef int visit_piece(self, int word) noexcept
