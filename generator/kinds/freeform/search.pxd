cimport cython

from generator.kinds.freeform.board cimport Board
from generator.kinds.freeform.builder cimport Builder
from generator.kinds.freeform.finder cimport Finder
from generator.kinds.freeform.ruin cimport Ruin
from generator.kinds.freeform.slots cimport Slots
from generator.kinds.freeform.stock cimport Stock

cdef int WORD, HANGING, HOLE, URGE, REVIEWS, BONUS_STEP, TOP_BONUS


@cython.final
cdef class Search:
    cdef Board board
    cdef Stock stock
    cdef Slots slots
    cdef Finder finder
    cdef Builder builder
    cdef Ruin ruin
    cdef object best
    cdef int fewest, most, hole, area_price, bonus, flaws, best_rank

    @cython.locals(review=int, heat=int)
    cpdef object anneal(self, long long work, int hot, int cold)

    cdef void _step(self, int heat)
    cdef int _allowance(self, int heat) noexcept
    cdef inline int _worth(self) noexcept

    @cython.locals(wanted=int)
    cdef inline int _score(self) noexcept

    cdef int _flaws(self) noexcept

    @cython.locals(rank=int)
    cdef void _note_best(self)

    @cython.locals(index=int)
    cdef void _keep_best(self)

    @cython.locals(is_hopeful=bint)
    cdef bint _recreate(self) noexcept

    cdef bint _needs_words(self) noexcept

    @cython.locals(entry=int)
    cdef void _prune(self, int since) noexcept

    @cython.locals(weakest=int, least=int, index=int, worth=int)
    cdef bint _trim(self) noexcept
