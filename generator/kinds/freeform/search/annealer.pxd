cimport cython

from generator cimport native_bits as bits
from generator.native_bits cimport mask
from generator.kinds.freeform.search.board cimport Board
from generator.kinds.freeform.search.builder cimport Builder
from generator.kinds.freeform.search.finder cimport Finder
from generator.kinds.freeform.search.outline cimport Outline
from generator.kinds.freeform.search.ruin cimport Ruin
from generator.kinds.freeform.search.stock cimport Stock

cdef int CROSSING, ESSENTIAL, ESSENTIAL_RANK, LOWEST_SCORE, NO_WORD, WHOLE_WAY, WORD_RANK
cdef int USUAL_MOVES, HOT, COLD, WORD, CORE, HOPELESS, HANGING, HOLE, SPUR, URGE, REVIEWS, BONUS_STEP, TOP_BONUS


@cython.final
cdef class Annealer:
    cdef Board board
    cdef Stock stock
    cdef Outline outline
    cdef Builder builder
    cdef Ruin ruin
    cdef object best
    cdef int fewest, most, hole, bonus, flaws, best_rank

    @cython.locals(work=cython.longlong, start=int, end=int, reviews=int, progress=int)
    cpdef object search(self, draft, mask seed, stage)

    cdef void _load(self, draft, mask seed)
    cdef void _review_bonus(self) noexcept
    cdef void _step(self, int heat)
    cdef inline int _worth(self) noexcept

    @cython.locals(wanted=int)
    cdef inline int _score(self) noexcept

    cdef int _flaws(self) noexcept

    @cython.locals(rank=int)
    cdef void _note_best(self)

    @cython.locals(is_hopeful=bint)
    cdef bint _recreate(self, int least) noexcept

    cdef bint _needs_words(self) noexcept

    @cython.locals(entry=int)
    cdef void _prune(self, int since) noexcept

    @cython.locals(weakest=int, least=int, index=int, worth=int)
    cdef bint _trim(self) noexcept
