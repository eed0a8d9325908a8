cimport cython

cdef int LONGEST_REMEMBERED, SHORTEST_START
cdef tuple PREFIXES, VOWEL_ENDINGS, ENDINGS, LOOSE_ENDINGS


@cython.final
cdef class Roots:
    cdef object _stem_of
    cdef dict known, found, found_unsplit, _irregular, _shortest_by_stem
    cdef bint _is_english

    @cython.locals(stem=str, rival=str)
    cdef void _learn(self, str word)
    @cython.locals(found=tuple)
    cpdef tuple of_word(self, str word, bint splits_compounds=*)
    @cython.locals(cut=int)
    cdef tuple _parts(self, str word, str stem, bint splits_compounds)
    cdef str _without_ending(self, str word)
    @cython.locals(prefix=str)
    cdef str _without_prefix(self, str word)
    @cython.locals(base=str)
    cdef str _base(self, str word, str stem)


@cython.final
cdef class Families:
    cdef Roots _roots
    cdef object _own
    cdef dict _in_pieces, _listed, _found, _shunned

    @cython.locals(names=tuple)
    cpdef tuple in_full(self, str answer)
    @cython.locals(found=tuple)
    cdef tuple _of_word(self, str word)
    @cython.locals(end=int)
    cdef list _parts(self, str word)


@cython.locals(longest=str, ending=str)
cdef str _longest_ending(str word, tuple endings, int least_left)
cdef tuple _joined(tuple names, tuple others)
