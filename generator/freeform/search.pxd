cimport cython

from generator.freeform.board cimport Board, mask
from generator.freeform.builder cimport Builder
from generator.freeform.finder cimport Finder
from generator.freeform.slots cimport Slots
from generator.freeform.stock cimport Stock

cdef int WORD, HANGING, HOLE, REVIEWS, RAISE, CUT, TOP_BONUS, URGE, SMALL_RUINS, REACH
cdef int RUIN0, RUIN, WEAK, SHUN, ABORT, X2, X3, VENTURES, BEST


@cython.final
cdef class Search:
    cdef Board board
    cdef Stock stock
    cdef Slots slots
    cdef Finder finder
    cdef Builder builder
    cdef object best
    cdef int fewest, most, hole, bonus, flaws, best_rank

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

    @cython.locals(middle=int, others=int, line=int, square=int, index=int, _=int)
    cdef void _ruin(self) noexcept

    cdef inline void _lift_at(self, int line, int square) noexcept

    @cython.locals(ventures=int, may_hang=bint)
    cdef bint _recreate(self, int least) noexcept

    @cython.locals(entry=int)
    cdef void _prune(self, int since) noexcept

    @cython.locals(weakest=int, least=int, index=int, worth=int)
    cdef bint _trim(self) noexcept
