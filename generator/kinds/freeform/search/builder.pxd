cimport cython

from generator cimport native_bits as bits
from generator.native_bits cimport mask
from generator.kinds.freeform.search cimport native_spots as spots
from generator.kinds.freeform.search.board cimport Board
from generator.kinds.freeform.search.finder cimport Finder
from generator.kinds.freeform.search.slots cimport Slots
from generator.kinds.freeform.search.stock cimport Stock

cdef int TOUCHES, VENTURE_TOUCHES, DEPTH, PAYERS, LONGEST_STEP, ANY_ANCHOR


@cython.final
cdef class Builder:
    cdef Board board
    cdef Stock stock
    cdef Finder finder
    cdef Slots slots
    cdef int most, logged, opened, surveyed
    cdef long long moves
    cdef int[::1] log_word, log_spot, open
    cdef mask[2] is_open

    cdef void begin(self) noexcept
    cdef void lay(self, int word, int spot) noexcept
    cdef void lift(self, int word) noexcept
    cdef inline void _log(self, int word, int spot) noexcept
    cdef void undo(self, int mark) noexcept

    @cython.locals(entry=int, line=int)
    cdef bint settle(self) noexcept

    @cython.locals(total=int, word=int, way=int, _=int)
    cdef void start(self) noexcept

    @cython.locals(way=int, places=mask, anchors=mask)
    cdef void survey_gap(self) noexcept

    @cython.locals(entry=int, uncrossed=mask, through=mask, anchors=mask)
    cdef void _survey_new_words(self) noexcept

    cdef inline void _survey_line(self, int line, mask anchors, mask through) noexcept
    cdef bint close_loop(self) noexcept
    cdef bint venture(self, bint may_hang) noexcept
    cdef bint _choose_open(self, int most_touches) noexcept
    cdef bint has_room(self) noexcept

    @cython.locals(line=int, debtor=int, touches=mask)
    cdef bint _lay_and_pay(self, int word, int spot, int depth) noexcept

    @cython.locals(tries=int, paid=bint)
    cdef bint _pay(self, int line, int depth) noexcept
