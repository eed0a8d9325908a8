cimport cython

from generator cimport native_bits as bits
from generator.autofill.word_index cimport WordIndex
from generator.native_bits cimport mask

ctypedef long long big

cdef mask EVERY
cdef int STRIDE, TRAIL_STEP, FEW_WORDS, MANY_WORDS, FEW_LETTERS, LAST_WORDS, STACK_DEPTH


cdef class Crossings:
    cdef unsigned char[::1] spelling, obscure
    cdef mask[::1] having, offered, stack
    cdef int[::1] first_block, rows, key_starts, keys, taken, used, letter_rows, worth, tier, best_offered
    cdef int[::1] length, crosser, place, given_letter, matched
    cdef int[::1] start, end, count, ceiling, word, queue, queued, blame, trail, given
    cdef int blocks, key_count, alphabet, slots, widest, least, slack, shunned, top, floor, trailed, waiting
    cdef int most_choices
    cdef bint is_lazy
    cdef readonly big steps

    cdef void _share(self, WordIndex index)
    @cython.locals(count=int, block=int, members=mask, index=int)
    cpdef int count_matching(self, int size, places)
    @cython.locals(block=int, size=int, word=int, tier=int)
    cpdef void offer(self, worth, tiers)
    cpdef list candidates(self, words, int slot, int least)
    @cython.locals(slot=int, square=int)
    cpdef list choices(self, words, int least)
    @cython.locals(slot=int, size=int, word=int, top=int, square=int)
    cdef bint _begin(self) noexcept
    @cython.locals(size=int, end=int, block=int, members=mask, square=int)
    cdef void _open(self, int slot, int tier) noexcept
    @cython.locals(slot=int)
    cdef void _release(self) noexcept
    @cython.locals(index=int)
    cdef void _take(self, int word, int change) noexcept
    @cython.locals(index=int, square=int, other=int)
    cdef bint _clashes(self, int slot, int word) noexcept
    @cython.locals(found=list, pair=int, members=mask, word=int)
    cdef list _free_words(self, int slot, int most)
    @cython.locals(blame=int, square=int)
    cdef int _blame_of(self, int slot) noexcept
    @cython.locals(octaves=int)
    cdef int _roominess(self, big count) noexcept
    cdef bint _is_full(self) noexcept
    cdef inline int _row(self, int slot, int square, int letter) noexcept
    @cython.locals(end=int, pair=int, members=mask, block=int)
    cdef bint _narrow(self, int slot, int word, bint only) noexcept
    @cython.locals(start=int, end=int, at=int, index=int)
    cdef void _own(self, int slot) noexcept
    @cython.locals(at=int, slot=int)
    cdef void _undo(self, int trailed) noexcept
    cdef void _enqueue(self, int slot) noexcept
    @cython.locals(alive=bint, best=int, index=int, slot=int)
    cdef bint _propagate(self) noexcept
    @cython.locals(start=int, size=int, square=int, other=int, place=int, letters=mask, count=int, pair=int)
    @cython.locals(left=mask)
    cdef bint _revise(self, int slot) noexcept
    cdef inline bint _may_wait(self, int slot, mask letters) noexcept
    @cython.locals(start=int, listed=int, lost=mask, keeping=bint, first=int, end=int, pair=int, block=big)
    @cython.locals(members=mask, index=int)
    cdef bint _keep(self, int slot, int square, mask letters) noexcept
    @cython.locals(start=int, size=int, square=int, pair=int, members=mask, word=int, least=int, best=int, may_clash=bint)
    cdef void _read_words(self, int slot) noexcept
    @cython.locals(start=int, size=int, end=int, square=int, letters=mask, letter=int, pair=int, row=big)
    cdef void _test_letters(self, int slot) noexcept
