cimport cython

from generator cimport native_bits as bits
from generator.autofill.crossings cimport Crossings, big
from generator.autofill.word_index cimport WordIndex
from generator.native_bits cimport mask

cdef int STRIDE, FIRST_RESTART, NOISE, HINT


@cython.final
cdef class Filler(Crossings):
    cdef int[::1] room, hint
    cdef int greed, patience
    cdef big random, last_step
    cdef readonly bint gave_up

    @cython.locals(square=int, slot=int, allowed=int, done=bint)
    cpdef bint fill(self, words, hints, big budget, big seed, int greed, int least, int shunned)
    @cython.locals(slot=int, word=int, top=int, floor=int, trailed=int, slack=int)
    cdef bint _search(self) noexcept
    @cython.locals(best=int, best_count=big, best_blame=big, slot=int, blame=big)
    cdef int _hardest_slot(self) noexcept
    @cython.locals(size=int, best=int, best_score=int, square=int, pair=int, members=mask, word=int, score=int)
    cdef int _best_word(self, int slot) noexcept
    @cython.locals(letters=mask, letter=int, count=int, other=int)
    cdef void _measure_room(self, int slot, int square) noexcept
    @cython.locals(row=big, count=int, pair=int)
    cdef int _count_with(self, int slot, int square, int letter) noexcept
