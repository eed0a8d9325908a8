cimport cython

from generator cimport native_bits as bits
from generator.autofill.crossings cimport big
from generator.autofill.odds cimport Odds
from generator.native_bits cimport mask

cdef int STRIDE, CHOICE_STEP, WHOLE_WORD, NO_WORD, FIRST_RESTART, FIRST_WEIGHINGS, FIRST_WEIGHED, WEIGHINGS, WEIGHED
cdef int NEARBY, BROKEN, PLENTY, MODULUS
cdef double NOISE, LEANING


@cython.final
cdef class Prover(Odds):
    cdef mask[::1] asked
    cdef int[::1] example, chosen, ease, is_broken
    cdef int asked_slot, allowed, patience, weighings_left
    cdef big random
    cdef bint is_begun
    cdef readonly bint is_alive

    @cython.locals(word=int, square=int)
    cpdef void begin(self, words, example, int asked_slot, list asked)
    @cython.locals(last_step=big, slot=int)
    cpdef list search(self, big budget)
    cpdef void stop_asking(self, int word)
    cdef void _weigh_first(self) noexcept
    @cython.locals(slot=int, has_lost=bint, end=int, pair=int, block=int, members=mask)
    cdef bint _keep_asked(self) noexcept
    cdef void _restart(self) noexcept
    @cython.locals(at=int, slot=int, square=int, value=int)
    cdef void _backtrack(self) noexcept
    @cython.locals(at=int)
    cdef void _take_back(self) noexcept
    @cython.locals(best=int, slot=int)
    cdef int _next_slot(self) noexcept
    @cython.locals(word=int, square=int)
    cdef bint _has_lost_example(self, int slot) noexcept
    @cython.locals(place=int, _=int, words=list)
    cdef bint _choose(self, int slot)
    @cython.locals(at=int)
    cdef bint _try(self, int slot, int square, int value) noexcept
    @cython.locals(letters=mask)
    cdef bint _settle(self, int slot, int square, int value, bint only) noexcept
    @cython.locals(best=int, best_ease=int, last=int, slot=int, square=int, other=int, letters=mask, blame=int, ease=int)
    cdef int _hardest_square(self) noexcept
    @cython.locals(other=int, place=int, here=int, there=int, kept=int, best=int, best_score=double, letters=mask)
    @cython.locals(letter=int, score=double)
    cdef int _best_letter(self, int slot, int square) noexcept
