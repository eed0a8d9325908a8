cimport cython

from generator cimport native_bits as bits
from generator.kinds.freeform.search cimport native_shapes as shapes
from generator.kinds.freeform.search cimport native_spots as spots
from generator.native_bits cimport mask

cdef int BARRED, BANDS, BLOCK, NEVER


@cython.final
cdef class Stock:
    cdef int longest, blocks, most_shared, cost, lacking
    cdef mask closed
    cdef const int[::1] spellings, starts, rivals, rival_starts, clash_prices, tariff
    cdef const mask[::1] history
    cdef int[::1] prices, block, holds, word_of, essential
    cdef mask[::1] bit, free, having, pair_shapes
    cdef int[::1] first_block, laid, shared, next_price

    cdef inline int _length(self, int word) noexcept

    @cython.locals(place=int, word=int, length=int)
    cdef void _give_bits(self) noexcept

    @cython.locals(word=int, start=int, length=int, index=int, later=int, pair=int)
    cdef void _index(self) noexcept

    cdef inline bint offers(self, int word) noexcept

    @cython.locals(band=int)
    cdef void take(self, int word) noexcept

    @cython.locals(band=int)
    cdef void give_back(self, int word) noexcept

    @cython.locals(index=int, back=int, history=mask)
    cdef inline void _count(self, int word, int change) noexcept

    cdef inline void _hold(self, int word, int change) noexcept
