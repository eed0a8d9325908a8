cimport cython

from generator cimport native_bits as bits
from generator.kinds.freeform.search cimport native_spots as spots
from generator.kinds.freeform.search.board cimport Board
from generator.kinds.freeform.search.outline cimport Outline
from generator.kinds.freeform.search.places cimport Places
from generator.native_bits cimport mask

cdef int CROSSING, ESSENTIAL_RANK, LOWEST_SCORE, NO_WORD, WHOLE_WAY, WORD_RANK, BOARD_SIDE, HOT, COLD
cdef int HANGING, SPUR, HOLE, HOLE_WIDTH, LAKE
cdef int FIRST_PRICE, LAST_PRICE, USUAL_URGE, TOP_URGE, URGE_GROWTH, URGE_FADING
cdef int FEWEST_LIFTED, MOST_LIFTED, REACH, PROBES, CANDIDATES, FRAGMENT, OPENING, LETTER, NOISE


@cython.final
cdef class Packer:
    cdef Board board
    cdef Places places
    cdef Outline outline
    cdef object best
    cdef int count, worth, price, best_rank
    cdef mask essential, loose
    cdef int[2] limit
    cdef mask[2] extent
    cdef mask[::1] rivals
    cdef int[::1] least_urge, urge, before

    @cython.locals(steps=cython.longlong, start=int, end=int, growth=int, step=cython.longlong, progress=int)
    cpdef object search(self, draft, mask seed, stage)

    cdef void _load(self, draft, mask seed)

    @cython.locals(least=int, word=int, cost=int, hope=int, worth=int)
    cdef void _step(self, int heat)

    @cython.locals(word=int)
    cdef void _undo(self) noexcept

    @cython.locals(columns=mask, rows=mask, flaws=int)
    cdef int _worth(self) noexcept

    cdef inline int _loops(self) noexcept

    @cython.locals(urges=cython.longlong, loose=mask)
    cdef int _cost_of_loose(self) noexcept

    cdef inline int _rank(self, int worth) noexcept
    cdef void _note_best(self, int worth)

    @cython.locals(fading=int, word=int, change=int)
    cdef void _adjust_urges(self, int growth) noexcept

    cdef inline void _lay(self, int word, int spot) noexcept

    @cython.locals(line=int)
    cdef void _lift(self, int word) noexcept

    @cython.locals(word=int, middle=int, wanted=int, _=int)
    cdef void _ruin(self) noexcept

    @cython.locals(unvisited=mask, largest=mask, fragments=mask, piece=mask, index=int)
    cdef void _lift_fragments(self) noexcept

    @cython.locals(allowed=mask, index=int, word=int)
    cdef void _refill(self) noexcept

    @cython.locals(best=int, best_value=int, index=int, value=int)
    cdef int _best_place(self) noexcept

    @cython.locals(index=int)
    cdef void _measure(self) noexcept

    cdef inline void _extend(self, int word) noexcept

    @cython.locals(way=int, first=int, last=int)
    cdef inline void _move_window(self) noexcept
