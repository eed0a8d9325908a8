cimport cython

from generator.freeform.board cimport Board, mask
from generator.freeform.stock cimport Stock

cdef int NOTHING, TOUCH, NOISE, LOOKS, PAIRS, TRIES
cdef mask ALL_BITS, MULTIPLIER


@cython.final
cdef class Finder:
    cdef Board board
    cdef Stock stock
    cdef mask state, touches
    cdef long long work
    cdef int shunned_word, shunned_spot, found, found_spot, found_price, found_value
    cdef int[1100] slot_value, slot_span
    cdef int[64] rows

    cdef inline int roll(self, mask sides) noexcept

    @cython.locals(board=Board, own=mask, crossed=mask, anchors=mask, empty=mask, room=mask, slots=int, best=int, slot=int, first=int, length=int)
    cdef bint scan(self, int line, mask through, int most_touches) noexcept

    @cython.locals(stock=Stock, goals=mask, firsts=mask, slots=int, first=int, last=int, worth=int, touches=int, reached=int, length=int)
    cdef inline int _list_slots(self, mask room, mask anchors, mask through, int most_touches) noexcept

    @cython.locals(board=Board, stock=Stock, span=mask, anchors=mask, hits=mask, count=int, square=int, low=int, high=int, block=int, turn=int, looks=int, row=int, word=int, _=int)
    cdef inline bint _pick(self, int line, int first, int length) noexcept

    @cython.locals(board=Board, stock=Stock, square=int, letter=int, before=int, after=int)
    cdef inline bint _suits(self, int word, int line, int first, mask touches) noexcept
