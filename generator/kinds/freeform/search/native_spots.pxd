cdef enum:
    PLACE_BITS = 6
    PLACES = 1 << PLACE_BITS
    LINES = 2 * PLACES
    SPOTS = LINES * PLACES


cdef inline int line(int way, int place) noexcept:
    return way << PLACE_BITS | place


cdef inline int way_of(int line) noexcept:
    return line >> PLACE_BITS


cdef inline int place_of(int line) noexcept:
    return line & (PLACES - 1)


cdef inline int across(int line, int square) noexcept:
    return (~line & PLACES) + square


cdef inline int at(int line, int square) noexcept:
    return (line << PLACE_BITS) + square


cdef inline int line_of(int spot) noexcept:
    return spot >> PLACE_BITS


cdef inline int square_of(int spot) noexcept:
    return spot & (PLACES - 1)
