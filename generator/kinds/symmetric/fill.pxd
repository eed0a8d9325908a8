cimport cython

ctypedef unsigned long long bitset
ctypedef long long big

cdef bitset PAIRS, NIBBLES, BYTES, ONE
cdef int FEW_WORDS, FIRST_RESTART, STACK_DEPTH, NOISE, HINT

cdef int count_bits(bitset bits) noexcept
cdef int lowest_bit(bitset bits) noexcept
@cython.locals(octaves=int)
cdef int roominess(int count) noexcept


@cython.final
cdef class Filler:
    cdef unsigned char[::1] spelling
    cdef bitset[::1] having, offered, stack
    cdef int[::1] first_block, key_starts, keys, taken, letters, room, worth, tier, length, crossing
    cdef int[::1] start, end, count, word, queue, queued, blame, trail, given, hint
    cdef int blocks, alphabet, slots, widest, greed, patience, top, floor, trailed, waiting
    cdef big random, last_step
    cdef readonly big steps

    @cython.locals(word=int, square=int, letter=int)
    cdef void _index(self) noexcept
    @cython.locals(block=int, word=int, tier=int)
    cpdef void offer(self, worth, tiers)
    @cython.locals(square=int, allowed=int, done=bint, slot=int)
    cpdef bint fill(self, words, hints, big budget, big seed, int greed)
    @cython.locals(slot=int, size=int, word=int, top=int, square=int, block=int, bits=bitset)
    cdef bint _begin(self) noexcept
    @cython.locals(slot=int, word=int, top=int, floor=int, trailed=int)
    cdef bint _search(self) noexcept
    @cython.locals(index=int)
    cdef void _take(self, int word, int change) noexcept
    @cython.locals(index=int)
    cdef bint _clashes(self, int word) noexcept
    @cython.locals(best=int, best_count=big, best_blame=big, slot=int, blame=big, square=int)
    cdef int _hardest_slot(self) noexcept
    @cython.locals(size=int, best=int, best_score=int, square=int, pair=int, bits=bitset, word=int, score=int)
    cdef int _best_word(self, int slot) noexcept
    @cython.locals(crossing=int, letters=bitset, letter=int, count=int, other=int, offset=int, pair=int)
    cdef void _measure_room(self, int slot, int square) noexcept
    cdef inline bitset _having(self, int pair, int offset) noexcept
    @cython.locals(end=int, pair=int, bits=bitset, block=int)
    cdef bint _narrow(self, int slot, int word, bint only) noexcept
    @cython.locals(start=int, end=int, at=int, index=int)
    cdef void _own(self, int slot) noexcept
    @cython.locals(at=int, slot=int)
    cdef void _undo(self, int trailed) noexcept
    cdef inline void _enqueue(self, int slot) noexcept
    @cython.locals(alive=bint, best=int, index=int, slot=int)
    cdef bint _propagate(self) noexcept
    @cython.locals(start=int, size=int, square=int, crossing=int, letters=bitset, count=int, pair=int)
    cdef bint _revise(self, int slot) noexcept
    @cython.locals(start=int, listed=int, lost=bitset, keeping=bint, first=int, end=int, pair=int, bits=bitset, index=int)
    cdef bint _keep(self, int slot, int square, bitset letters) noexcept
    @cython.locals(start=int, size=int, square=int, pair=int, bits=bitset, word=int)
    cdef void _read_letters(self, int slot) noexcept
    @cython.locals(start=int, size=int, end=int, square=int, letters=bitset, letter=int, pair=int)
    cdef void _test_letters(self, int slot) noexcept
