cimport cython

from generator cimport native_bits as bits
from generator.native_bits cimport mask

cdef int STRIDE


@cython.final
cdef class WordIndex:
    cdef unsigned char[::1] spelling, obscure
    cdef mask[::1] having
    cdef int[::1] first_block, rows, key_starts, keys
    cdef int alphabet, key_count

    @cython.locals(total=int, size=int, word=int, square=int, letter=int, row=int)
    cdef void _index(self)
