cimport cython

from generator cimport native_bits as bits
from generator.kinds.freeform.search cimport native_spots as spots
from generator.kinds.freeform.search.board cimport Board
from generator.native_bits cimport mask

cdef int MOST_PLACES, LETTERS


@cython.final
cdef class Places:
    cdef Board board
    cdef mask[::1] holders, offsets, passing
    cdef int[::1] length
    cdef mask[2] window
    cdef int[::1] word, spot, crossings, opened
    cdef mask loose, anchors, room
    cdef int count, listed, most_crossings

    cdef void begin(self) noexcept

    @cython.locals(listed=int, index=int, way=int, lines=mask, is_unchanged=bint)
    cdef void update(self, mask loose) noexcept

    @cython.locals(empty=mask, anchors=mask, room=mask, passable=mask, before=int)
    cdef inline void _read(self, int line) noexcept

    @cython.locals(letter=int, words=mask, offsets=mask, spot=int)
    cdef inline void _add_through(self, int line, int square, int before, int onward) noexcept

    cdef inline void _add(self, int word, int spot, int crossings) noexcept

    @cython.locals(first=int, anchors=mask, crossings=int, met=mask)
    cdef inline int _crossings_at(self, int word, int spot) noexcept

    @cython.locals(index=int)
    cdef void count_loops_opened(self) noexcept

    @cython.locals(start=int, kept=mask, offset=int, entry=int)
    cdef inline void _mark(self, int word, int spot, mask mark) noexcept

    @cython.locals(line=int, first=int, start=int, others=mask, opened=int, offset=int, across=int, letter=int)
    cdef inline int _loops_opened(self, int word, int spot) noexcept
