ctypedef unsigned long long mask

# The search spends much of its time looking for set bits, which every processor does in one instruction.
cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static __inline int lowest_bit(unsigned __int64 m) { unsigned long at; _BitScanForward64(&at, m); return at; }
    static __inline int highest_bit(unsigned __int64 m) { unsigned long at; _BitScanReverse64(&at, m); return at; }
    #else
    #define lowest_bit(m) __builtin_ctzll(m)
    #define highest_bit(m) (63 - __builtin_clzll(m))
    #endif
    """
    int lowest "lowest_bit"(mask) noexcept
    int highest "highest_bit"(mask) noexcept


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
