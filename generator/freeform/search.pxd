cimport cython

from generator.freeform.board cimport Board, mask
from generator.freeform.finder cimport Finder
from generator.freeform.stock cimport Stock

cdef int NOTHING, WORD, HANGING, HOLE, RUIN, RUIN0, REACH, MOST_TOUCHES, CASCADE, RETRY, DEPTH, MOST_BONUS, BONUS_STEP, REVIEWS, X1, X2, X3


@cython.final
cdef class Search:
    cdef Board board
    cdef Stock stock
    cdef Finder finder
    cdef readonly int wanted, hole, bonus, most, flaws, logged, best_rank, best_size, best_crossings, steps, kept
    cdef int[128] value, word, spot
    cdef int[8192] log_word, log_spot
    cdef int[2048] best_word, best_spot

    @cython.locals(review=int, heat=int)
    cpdef void anneal(self, long long work, int hot, int cold)

    @cython.locals(least=int)
    cdef void _step(self, int heat) noexcept
    cdef int _allowance(self, int heat) noexcept
    cdef inline int _score(self) noexcept
    cdef int _flaws(self) noexcept
    @cython.locals(rank=int, index=int)
    cdef void _note_best(self) noexcept
    @cython.locals(middle=int, count=int, line=int, square=int, _=int)
    cdef void _ruin(self) noexcept
    @cython.locals(index=int)
    cdef void _lift_strays(self, int since, int unused) noexcept
    @cython.locals(entry=int, spot=int, line=int)
    cdef int _debtor(self) noexcept
    cdef void _clear_debts(self) noexcept
    @cython.locals(line=int)
    cdef bint _recreate(self) noexcept
    @cython.locals(entry=int)
    cdef void _prune(self, int since) noexcept
    @cython.locals(word=int, _=int)
    cdef void _start(self) noexcept
    @cython.locals(best=int, half=int, line=int, lines=mask)
    cdef int _best_line(self) noexcept
    cdef inline void _survey(self, int line, int most_touches) noexcept
    cdef bint _pay(self, int line, int depth) noexcept
    @cython.locals(line=int, first=int, debtor=int, touches=mask)
    cdef bint _lay_and_pay(self, int word, int spot, int depth) noexcept
    @cython.locals(line=int, index=int)
    cdef void _mend(self)
    cdef inline void _lay(self, int word, int spot) noexcept
    cdef inline void _lift(self, int word) noexcept
    cdef inline void _log(self, int word, int spot) noexcept
    cdef void _undo(self, int mark) noexcept
