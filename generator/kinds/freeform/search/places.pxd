cimport cython

from generator cimport native_bits as bits
from generator.kinds.freeform.search cimport native_spots as spots
from generator.kinds.freeform.search.board cimport Board
from generator.native_bits cimport mask

cdef int MOST_PLACES


@cython.final
cdef class Places:
    cdef Board board
    cdef mask[::1] holders, offsets
    cdef int[64] length
    cdef mask[2] window
    cdef mask[128] anchors, room
    cdef int[4096] word, spot, crossings
    cdef mask loose
    cdef int listed, most_crossings, shunned_word, shunned_spot

    cdef void begin(self) noexcept

    @cython.locals(listed=int, index=int, way=int, lines=mask, is_unchanged=bint)
    cdef void update(self, mask loose) noexcept

    @cython.locals(empty=mask, anchors=mask, room=mask, passable=mask, before=int)
    cdef inline void _read(self, int line) noexcept

    @cython.locals(letter=int, words=mask, offsets=mask, spot=int)
    cdef inline void _add_through(self, int line, int square, int before, int onward) noexcept

    cdef inline void _add(self, int word, int spot, int crossings) noexcept

    @cython.locals(first=int, crossings=int, met=mask)
    cdef inline int _crossings_at(self, int word, int spot, mask room, mask anchors) noexcept

    @cython.locals(opened=int, others=mask, square=int, offset=int, line=int, words=mask, stops=mask, after=int)
    cdef int loops_opened(self, int word, int spot) noexcept

    @cython.locals(low=int, high=int, first=int, second=int, offsets=mask, spot=int)
    cdef inline bint _joins(self, mask words, int line, int square, int anchor) noexcept
