cimport cython

ctypedef unsigned long long bitset
ctypedef long long big

cdef bitset PAIRS, NIBBLES, BYTES, ONE, EVERY
cdef int STRIDE, TRAIL_STEP, FEW_WORDS, FIRST_RESTART, STACK_DEPTH, NOISE, HINT

cdef int count_bits(bitset bits) noexcept
cdef int lowest_bit(bitset bits) noexcept
@cython.locals(octaves=int)
cdef int roominess(int count) noexcept


@cython.final
cdef class Filler:
    cdef unsigned char[::1] spelling, obscure
    cdef bitset[::1] having, offered, stack
    cdef int[::1] first_block, having_start, key_starts, keys, taken, used, letters, room, worth, tier, best_offered
    cdef int[::1] length, crosser, place, given_letter, matched
    cdef int[::1] start, end, count, ceiling, word, queue, queued, blame, trail, given, hint
    cdef int blocks, alphabet, slots, widest, greed, least, slack, shunned, patience, top, floor, trailed, waiting
    cdef big random, last_step
    cdef readonly big steps
    cdef readonly bint gave_up

    @cython.locals(total=int, size=int, block=int, word=int, square=int, offset=int)
    cdef void _index(self)
    @cython.locals(count=int, block=int, bits=bitset, index=int, offset=int)
    cpdef int count_matching(self, int size, places)
    @cython.locals(block=int, size=int, word=int, tier=int)
    cpdef void offer(self, worth, tiers)
    @cython.locals(square=int, slot=int)
    cpdef bint fill(self, words, hints, big budget, big seed, int greed, int least, int shunned)
    @cython.locals(allowed=int, done=bint, slot=int)
    cpdef bint go_on(self, big budget)
    @cython.locals(pair=int, bits=bitset, word=int)
    cpdef list candidates(self, words, int slot, int least)
    @cython.locals(slot=int, square=int)
    cpdef list choices(self, words, int least)
    @cython.locals(slot=int, size=int, word=int, top=int, square=int)
    cdef bint _begin(self) noexcept
    @cython.locals(size=int, end=int, block=int, bits=bitset, square=int)
    cdef void _open(self, int slot, int tier) noexcept
    @cython.locals(slot=int)
    cdef void _release(self) noexcept
    @cython.locals(slot=int, word=int, top=int, floor=int, trailed=int, slack=int)
    cdef bint _search(self) noexcept
    @cython.locals(index=int)
    cdef void _take(self, int word, int change) noexcept
    @cython.locals(index=int, square=int, other=int)
    cdef inline bint _clashes(self, int slot, int word) noexcept
    @cython.locals(best=int, best_count=big, best_blame=big, slot=int, blame=big, square=int)
    cdef int _hardest_slot(self) noexcept
    @cython.locals(size=int, best=int, best_score=int, square=int, pair=int, bits=bitset, word=int, score=int)
    cdef int _best_word(self, int slot) noexcept
    @cython.locals(letters=bitset, letter=int, count=int, other=int, offset=int, pair=int)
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
    @cython.locals(start=int, size=int, square=int, other=int, place=int, letters=bitset, count=int, pair=int)
    cdef bint _revise(self, int slot) noexcept
    @cython.locals(start=int, listed=int, lost=bitset, keeping=bint, first=int, end=int, pair=int, bits=bitset, index=int)
    cdef bint _keep(self, int slot, int square, bitset letters) noexcept
    @cython.locals(start=int, size=int, square=int, pair=int, bits=bitset, word=int, least=int, best=int)
    cdef void _read_words(self, int slot) noexcept
    @cython.locals(start=int, size=int, end=int, square=int, letters=bitset, letter=int, pair=int)
    cdef void _test_letters(self, int slot) noexcept
