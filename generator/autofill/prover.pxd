cimport cython

from generator cimport native_bits as bits
from generator.autofill.crossings cimport Crossings, big
from generator.autofill.word_index cimport WordIndex
from generator.native_bits cimport mask

cdef int STRIDE, CHOICE_STEP, WHOLE_WORD, FIRST_RESTART, NOISE, LEANING, NEARBY, PLENTY


@cython.final
cdef class Prover(Crossings):
    cdef mask[::1] asked
    cdef int[::1] leaning, chosen, ease
    cdef int asked_slot, depth, allowed, patience
    cdef big random
    cdef bint is_begun
    cdef readonly bint is_alive

    @cython.locals(word=int, square=int)
    cpdef void begin(self, words, leanings, int asked_slot, list asked)
    @cython.locals(last_step=big, slot=int)
    cpdef list search(self, big budget)
    cpdef void stop_asking(self, int word)
    @cython.locals(slot=int, has_lost=bint, end=int, pair=int, block=int, members=mask)
    cdef bint _keep_asked(self) noexcept
    cdef void _restart(self) noexcept
    @cython.locals(at=int)
    cdef void _backtrack(self) noexcept
    @cython.locals(at=int)
    cdef void _take_back(self) noexcept
    @cython.locals(place=int, square=int, value=int, at=int)
    cdef bint _choose(self, int slot) noexcept
    @cython.locals(square=int)
    cdef void _write(self, int slot, int word) noexcept
    @cython.locals(letters=mask)
    cdef bint _settle(self, int slot, int square, int value, bint only) noexcept
    @cython.locals(best=int, best_ease=int, last=int, slot=int, square=int, other=int, letters=mask, blame=int, ease=int)
    cdef int _hardest_square(self) noexcept
    @cython.locals(place=int, best=int, best_score=int, letters=mask, letter=int, here=int, there=int, score=int)
    cdef int _best_letter(self, int slot, int square) noexcept
    @cython.locals(pair=int, members=mask, word=int)
    cdef int _any_word(self, int slot) noexcept
