from generator.native_bits cimport mask

cdef enum:
    SPAN = 8
    FAR = SPAN - 1
    PATTERNS = 1 << FAR
    LETTERS = 32
    GAPS = 16
    PAIRS = GAPS * LETTERS * LETTERS


cdef inline int shape(int head, int tail) noexcept:
    return min(head, <int>FAR) * SPAN + min(tail, <int>FAR)


cdef inline int head_of(unsigned int shape) noexcept:
    return shape // SPAN


cdef inline int tail_of(unsigned int shape) noexcept:
    return shape % SPAN


cdef inline int pair(unsigned int first, unsigned int second, unsigned int gap) noexcept:
    return (gap % GAPS * LETTERS + first % LETTERS) * LETTERS + second % LETTERS


cdef inline int pattern_before(mask marks, int square) noexcept:
    return (marks << FAR >> square) % PATTERNS


cdef inline int pattern_after(mask marks, int square) noexcept:
    return (marks >> square + 1) % PATTERNS
