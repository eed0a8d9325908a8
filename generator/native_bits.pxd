ctypedef unsigned long long mask


# Multiplying a single bit by a de Bruijn number leaves six top bits that tell its place. The text lists those places,
# each plus 48 so that it can be printed. The search spends much of its time here.
cdef inline int lowest(mask bits) noexcept:
    cdef const char *places = b"01`2iaL3mjbZVMA4ngkTec[F]WQNHB<5o_hKlYU@fSdE\\PG;^JX?RDO:I>C9=876"
    return places[(bits & -bits) * 0x03F79D71B4CB0A89ULL >> 58] - 48


cdef inline int highest(mask bits) noexcept:
    bits |= bits >> 1
    bits |= bits >> 2
    bits |= bits >> 4
    bits |= bits >> 8
    bits |= bits >> 16
    bits |= bits >> 32
    return lowest(bits ^ bits >> 1)


cdef inline mask bit(int place) noexcept:
    return 1ULL << place


cdef inline mask run(int first, int length) noexcept:
    return ((1ULL << length) - 1) << first


cdef inline int count(mask bits) noexcept:
    bits -= bits >> 1 & 0x5555555555555555ULL
    bits = (bits & 0x3333333333333333ULL) + (bits >> 2 & 0x3333333333333333ULL)
    return ((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL >> 56


cdef inline mask rotated(mask bits, int places) noexcept:
    return bits >> places | bits << (-places & 63)


cdef inline mask scrambled(mask number) noexcept:
    return number * 6364136223846793005ULL + 1
