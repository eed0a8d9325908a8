cimport cython

from generator cimport native_bits as bits
from generator.native_bits cimport mask
from generator.kinds.freeform.search.board cimport Board
from generator.kinds.freeform.search.stock cimport Stock

cdef mask REPEATED
cdef int KNOWN_BITS, MEMORY_SIZE, LONGEST_LIST, ADDRESS_BITS, PAST_THE_END


@cython.final
cdef class Slots:
    cdef Board board
    cdef Stock stock
    cdef int[::1] memory
    cdef mask[::1] known
    cdef int used, line
    cdef mask anchors, touches, room, digest

    @cython.locals(own=mask, crossed=mask, empty=mask)
    cdef mask view(self, int line) noexcept

    @cython.locals(new=mask)
    cdef bint could_pay(self, int line, int square, int letter) noexcept

    @cython.locals(key=mask, fingerprint=mask, entry=int, start=int)
    cdef int recall(self, mask through, int fewest, int most_touches) noexcept

    @cython.locals(entry=int)
    cdef void _forget(self) noexcept

    @cython.locals(
        anchors=mask, room=mask, empty=mask, stretches=mask, low=mask, anchor=mask, run=mask, needed=mask, heads=mask,
        firsts=mask, lasts=mask, excess=mask, lengths=mask, square=int, first=int, _=int,
    )
    cdef void _list(self, mask through, int fewest, int most_touches) noexcept

    @cython.locals(crossings=int, later=int, ending=mask, length=int, is_touching=int, used=int)
    cdef inline void _list_from(self, int first, int square, mask lengths) noexcept

    cdef inline int _pair(self, int square, int later) noexcept
    cdef inline mask _lengths(self, int first, int square, int later) noexcept
